import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

/** A path in the research data, which lies beside the repository unless `BENCH_DATA` says where. */
export const data = (path: string): string =>
  resolve(process.env.BENCH_DATA ?? resolve(import.meta.dirname, '../../shared/data'), path);

/** Where inputs that a benchmark makes are kept between runs. */
export const cached = (name: string): string => resolve(import.meta.dirname, '.cache', name);

export const CLI = resolve(import.meta.dirname, '../dist/cli.js');
export const PEERS = resolve(import.meta.dirname, '.peers');
export const PYTHON = process.env.BENCH_PYTHON ?? resolve(PEERS, 'bin/python');

/** Runs a script of `bench/peers` on one core, and returns the JSON that it prints. */
export function peer<Result>(script: string, ...args: string[]): Result {
  // A pinned OpenBLAS kernel would slow the peer unfairly.
  const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...env } = process.env;
  const output = execFileSync(PYTHON, [resolve(import.meta.dirname, 'peers', script), ...args], {
    env: { ...env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' },
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(output);
}

/** Times runs of Node with these arguments, in turns, so that a busy moment slows all alike. Other work only adds time. */
export function leastMilliseconds(runs: readonly (readonly string[])[], rounds: number): number[] {
  // Loading extra certificates would slow the empty start, and so flatter the ratios.
  const { NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
  const milliseconds = (args: readonly string[]): number => {
    const start = performance.now();
    execFileSync(process.execPath, args, { env });
    return performance.now() - start;
  };
  const times = Array.from({ length: rounds }, () => runs.map(milliseconds));
  return runs.map((_, run) => Math.min(...times.map((round) => round[run])));
}

/** One row of the benchmark's table. */
export interface Figure {
  readonly name: string;
  /** Each with its unit, such as `310,000 words/s`. */
  readonly ours: string;
  readonly peer?: string;
  /** How many times as fast as the peer. */
  readonly ratio?: number;
}

/** Each file of `bench/suites` exports one as its default. */
export type Suite = () => AsyncIterable<Figure>;
