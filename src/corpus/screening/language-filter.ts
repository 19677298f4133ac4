import { InputError, type Warn } from '../../core/errors.ts';
import { optionName } from '../../core/options.ts';
import { counted } from '../../core/wording.ts';
import type { FileSample } from '../sample.ts';
import { isSampled, type Passage, passagesIn } from './passages.ts';

/** Weighs texts against one language. Its scores are log odds, roughly: 0 is no evidence either way. */
export interface LanguageJudge {
  /** As in "This text does not look like English". */
  readonly name: string;
  /** For another language, and against this one. */
  foreignness(text: string): number;
  /** For a wrong encoding. */
  damage(text: string): number;
  /** A word that shows the damage. */
  damagedWord(text: string): string | undefined;
}

/** Of a corpus, in a language that the user named; and in one that nobody did. */
export const LEAST_SHARE_IF_NAMED = 0.1;
export const LEAST_SHARE_IF_GUESSED = 0.8;

export interface LanguageCheck {
  readonly judge: LanguageJudge;
  /** The corpus is refused unless more than this share of it is in the language. */
  readonly leastShare: number;
  /** What to do about text in another language. */
  readonly remedy: string;
  /** Is shown an excerpt of the foreign text, if there is enough for its language to be taken instead. It may throw. */
  readonly reconsider?: (excerpt: string) => void;
}

/** What it costs, in log odds, to suppose that a fault holds at the start of a file, or begins or ends later on. */
interface TransitionCosts {
  readonly atStart: number;
  readonly betweenDocuments: number;
  readonly withinDocument: number;
}

const LANGUAGE_COSTS: TransitionCosts = { atStart: 7, betweenDocuments: 6, withinDocument: 9 };
/** An encoding nearly always holds for a whole file. */
const ENCODING_COSTS: TransitionCosts = { atStart: 3, betweenDocuments: 6, withinDocument: 12 };
/** A passage with this much evidence against a fault is kept, whatever stands around it. */
const CLEARLY_SOUND = -5;
/** A treebank needs no parsing, so judging all its sentences would be a large part of its count. */
const TREEBANK_SAMPLE = 1 / 8;
/** A sampled sentence with this much evidence for a fault has its whole batch judged. */
const SUSPECT = 4;
const EXCERPT_PASSAGES = 400;
const SAVE_AS_UTF8 = 'Save the original as UTF-8, and give that.';

/**
 * Which passages have a fault, by the Viterbi path of a hidden Markov model with two states. So a short passage, which
 * says little itself, goes with its neighbours.
 */
function faulty(
  passages: readonly Passage[],
  scores: readonly number[],
  costs: TransitionCosts,
  atStart: number,
): boolean[] {
  const costBefore = (i: number): number => (passages[i].opensDocument ? costs.betweenDocuments : costs.withinDocument);
  // With two states, it is enough to know how far the best path to the faulty one leads the best to the sound one.
  const leads: number[] = [];
  for (let i = 0; i < scores.length; i++)
    leads.push(scores[i] + (i === 0 ? atStart : Math.max(-costBefore(i), Math.min(leads[i - 1], costBefore(i)))));
  const path = leads.map((lead) => lead > 0);
  for (let i = path.length - 2; i >= 0; i--) if (Math.abs(leads[i]) < costBefore(i + 1)) path[i] = path[i + 1];
  // The cost at the start speaks for the file, and must not save a title that stands above faulty text.
  if (path[1] && Math.abs(scores[0]) < costBefore(1)) path[0] = true;
  return path.map((isFaulty, i) => isFaulty && scores[i] > CLEARLY_SOUND);
}

/** The text that was left out for one reason. */
class Loss {
  characters = 0;
  readonly files = new Set<string>();
  /** Passages from all over it. */
  excerpt: string[] = [];
  #stride = 1;
  #passages = 0;

  add({ text, part }: Passage): void {
    this.characters += text.length;
    this.files.add(part.file);
    if (this.#passages++ % this.#stride === 0) this.excerpt.push(text);
    if (this.excerpt.length < EXCERPT_PASSAGES) return;
    this.excerpt = this.excerpt.filter((_, i) => i % 2 === 0);
    this.#stride *= 2;
  }

  get firstFile(): string {
    const [first] = this.files;
    return first;
  }
}

const percent = (share: number): string =>
  share < 0.001 ? 'less than 0.1%' : `${(100 * share).toFixed(share < 0.01 || (share > 0.99 && share < 1) ? 1 : 0)}%`;

/** Leaves out the passages that are in another language or a damaged encoding, and accounts for them. */
export class LanguageFilter {
  readonly #foreign = new Loss();
  readonly #damaged = new Loss();
  #damagedWord?: string;
  #characters = 0;
  /** How the last batch ended. */
  #last = { file: '', isForeign: false, isDamaged: false };

  constructor(private readonly check: LanguageCheck) {}

  /** Of the text so far, what is not in another language. */
  get share(): number {
    return 1 - this.#foreign.characters / this.#characters;
  }

  /** In a treebank that has had no fault, a sample vouches for a batch. It has the first sentence of each document. */
  #passesBySample(passages: readonly Passage[]): boolean {
    const { judge } = this.check;
    const [{ part }] = passages;
    if (
      part.kind !== 'trees' ||
      part.file !== this.#last.file ||
      this.#foreign.files.size + this.#damaged.files.size > 0
    )
      return false;
    return passages.every(
      ({ text, opensDocument }, i) =>
        !(opensDocument || isSampled(i, TREEBANK_SAMPLE)) ||
        Math.max(judge.foreignness(text), judge.damage(text)) < SUSPECT,
    );
  }

  /** Takes a batch of neighbouring passages from one file. */
  keep(passages: readonly Passage[]): readonly Passage[] {
    for (const { text } of passages) this.#characters += text.length;
    if (passages.length === 0 || this.#passesBySample(passages)) return passages;
    const { judge } = this.check;
    const { file } = passages[0].part;
    const find = (score: (text: string) => number, costs: TransitionCosts, held: boolean): boolean[] => {
      const scores = passages.map(({ text }) => score(text));
      return faulty(passages, scores, costs, held && file === this.#last.file ? costs.atStart : -costs.atStart);
    };
    const foreign = find((text) => judge.foreignness(text), LANGUAGE_COSTS, this.#last.isForeign);
    const damaged = find((text) => judge.damage(text), ENCODING_COSTS, this.#last.isDamaged);
    this.#last = { file, isForeign: foreign[foreign.length - 1], isDamaged: damaged[damaged.length - 1] };
    return passages.filter((passage, i) => {
      if (foreign[i]) this.#foreign.add(passage);
      else if (damaged[i]) {
        this.#damaged.add(passage);
        this.#damagedWord ??= judge.damagedWord(passage.text);
      }
      return !foreign[i] && !damaged[i];
    });
  }

  /** `finish` for a corpus of which only samples are read. */
  checkSamples(samples: readonly FileSample[]): void {
    for (const { file, sample } of samples)
      this.keep(passagesIn({ kind: 'text', file, number: 1, document: '', paragraphs: sample.split('\n') }));
    this.finish();
  }

  /** Refuses the corpus if too much was left out, and otherwise says what was. */
  finish(warn?: Warn): void {
    const { judge, leastShare, remedy, reconsider } = this.check;
    if (this.#foreign.characters > LEAST_SHARE_IF_GUESSED * this.#characters)
      reconsider?.(this.#foreign.excerpt.join('\n'));
    const example = this.#damagedWord ? `, as in "${this.#damagedWord}"` : '';
    const losses = [
      { loss: this.#foreign, fault: `does not look like ${judge.name}`, remedy },
      { loss: this.#damaged, fault: `has letters garbled by a wrong encoding${example}`, remedy: SAVE_AS_UTF8 },
    ]
      .map((each) => ({ ...each, share: each.loss.characters / this.#characters }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share);
    const kept = losses.reduce((rest, { share }) => rest - share, 1);
    for (const { loss, fault, remedy, share } of losses) {
      const file = loss.firstFile;
      const others = loss.files.size > 1 ? ` and ${counted(loss.files.size - 1, 'more file')}` : '';
      if (kept > leastShare || leastShare === 0) {
        const advice = loss === this.#damaged ? ` ${remedy}` : '';
        warn?.(`Left out ${percent(share)} of the text, in ${file}${others}: it ${fault}.${advice}`);
      } else if (share === 1) throw new InputError(`This text ${fault}.`, remedy, { file });
      else {
        const rest =
          kept > LEAST_SHARE_IF_NAMED
            ? ` Once ${optionName('language')} names a language, all other text is left out.`
            : '';
        throw new InputError(`Of the whole text, ${percent(share)} ${fault}, first in this file.`, remedy + rest, {
          file,
        });
      }
    }
  }
}
