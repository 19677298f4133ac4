import { spawn } from 'node:child_process';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { ProfileSummary } from '../../src/profile/profile.ts';
import { runFolderOf } from '../../src/uses/run-folder.ts';
import { CLI, cached, type Figure } from '../shared.ts';

interface Usage {
  readonly seconds: number;
  /** Of all threads, the system's share included. */
  readonly cpuSeconds: number;
  /** In bytes. */
  readonly peakMemory: number;
}

export const SPACY_MODELS = [
  ['en', 'English', 'en_core_web_sm'],
  ['de', 'German', 'de_core_news_sm'],
] as const;
/** The peers would take many minutes over a whole sample, and they keep an even pace. */
export const SPACY_TAKES_EVERY = 50;

const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

function sizeOf(path: string): number {
  try {
    const status = statSync(path);
    return status.isFile() ? status.size : readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);
  } catch {
    // It comes and goes, and so do its files.
    return 0;
  }
}

/** Runs a command as a user would, from its start to its exit. What it prints goes to `read`. */
export async function measure<Output>(
  args: readonly string[],
  read: (stdout: Readable) => Promise<Output>,
  input: Iterable<Uint8Array> = [],
): Promise<Usage & { output: Output }> {
  const start = performance.now();
  const { stdio } = spawn(process.execPath, ['--import', REPORT_USAGE, CLI, ...args], {
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
  });
  const [output, usage] = await Promise.all([
    read(stdio[1] as Readable),
    json(stdio[3] as Readable) as Promise<NodeJS.ResourceUsage>,
    pipeline(input, stdio[0] as NodeJS.WritableStream),
  ]);
  return {
    output,
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMemory: usage.maxRSS * 1024,
  };
}

/** Also gives the bytes of the runs at their most, and of what it wrote. */
export async function measureCount(
  args: readonly string[],
  input?: Iterable<Uint8Array>,
  command = 'count',
  out = cached(command),
): Promise<Usage & { summary: ProfileSummary; peakRuns: number; size: number }> {
  const runs = runFolderOf(out);
  for (const path of [out, runs]) rmSync(path, { recursive: true, force: true });
  let peakRuns = 0;
  const watch = setInterval(() => {
    peakRuns = Math.max(peakRuns, sizeOf(runs));
  }, 1000).unref();
  const { output, ...usage } = await measure([command, ...args, '--json', '--out', out], json, input);
  clearInterval(watch);
  return { ...usage, summary: output as ProfileSummary, peakRuns, size: sizeOf(out) };
}

export const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(2)} GB`;

export function rates(name: string, unit: string, ours: number, theirs: number): Figure {
  const text = (rate: number): string => `${Number(rate.toPrecision(3)).toLocaleString('en')} ${unit}/s`;
  return { name, ours: text(ours), peer: text(theirs), ratio: ours / theirs };
}
