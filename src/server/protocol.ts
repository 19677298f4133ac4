import type { Overview } from '../report/overview.ts';
import type { ClassEntries, ClassId, StudySettings } from './work.ts';

/** In characters. A cell of a spreadsheet holds little more. */
export const LONGEST_NOTE = 30_000;

/**
 * A correction. It calls classes by their names in the revision that it is made on. Moving pins the verbs, makes the
 * class if it is new, and adds verbs that were not listed.
 */
export type Correction =
  | { readonly type: 'move'; readonly verbs: readonly string[]; readonly to: string }
  | { readonly type: 'start'; readonly verbs: readonly string[]; readonly name: string }
  | { readonly type: 'unpin'; readonly verb: string }
  | { readonly type: 'reject'; readonly verb: string; readonly class: string }
  | { readonly type: 'allow'; readonly verb: string; readonly class: string }
  | { readonly type: 'second'; readonly verb: string; readonly class: string }
  | { readonly type: 'note'; readonly verb: string; readonly note: string; readonly was: string }
  | { readonly type: 'rename'; readonly class: string; readonly name: string }
  | { readonly type: 'merge'; readonly class: string; readonly into: string }
  | { readonly type: 'split'; readonly class: string };

export type Edit =
  | Exclude<Correction, { type: 'start' }>
  | { readonly type: 'start'; readonly name: string; readonly list: string }
  /** `list` is typed or pasted. An empty one means the whole lexicon, and none means the verbs as they are. */
  | ({ readonly type: 'run'; readonly list?: string; readonly corpus?: CorpusChoice } & StudySettings)
  | { readonly type: 'undo' }
  | { readonly type: 'redo' };

/** A built-in profile, or the files that were dropped. */
export interface CorpusChoice {
  readonly from: 'built-in' | 'uploads';
  readonly language?: string;
}

export interface Move {
  readonly verb: string;
  /** Absent for a verb that joined the list, and `to` for one that left it. */
  readonly from?: string;
  readonly to?: string;
}

/** What the last step did. */
export interface News {
  readonly done: string;
  /** Every verb whose class changed. */
  readonly moved: readonly Move[];
  readonly renamed: readonly { readonly from: string; readonly to: string }[];
  /** Remarks on what was read, and on earlier decisions that no longer hold. */
  readonly warnings: readonly string[];
}

export interface RunSummary {
  readonly label: string;
  readonly corpus?: string;
  /** Its adjusted Rand index against the gold standard, on the verbs that are not pinned now. */
  readonly score?: number;
}

/** The work as it stands, for the page. */
export interface WorkView extends News {
  /** Counts the saves. An edit that was made on an older revision is refused. */
  readonly revision: number;
  readonly overview: Overview;
  readonly classIds: readonly (readonly [name: string, id: ClassId])[];
  readonly settings: StudySettings;
  readonly wholeLexicon: boolean;
  readonly corpus: {
    /** Whether it was counted from dropped files. */
    readonly dropped: boolean;
    /** The dropped files that were there when it was chosen. */
    readonly offered: readonly string[];
    readonly language?: string;
    readonly warnings: readonly string[];
  };
  readonly rejections: readonly (readonly [verb: string, name: string])[];
  readonly run: RunSummary;
  readonly before?: RunSummary & {
    readonly classes: ClassEntries;
    /** The adjusted Rand index of those classes with the present ones. */
    readonly agreement?: number;
    /** Whether the run was the last step. */
    readonly justNow: boolean;
  };
  readonly undo?: string;
  readonly redo?: string;
}

/** A file or folder that was dropped on the page. */
export interface Upload {
  readonly name: string;
  readonly bytes: number;
  /** Only for a folder. */
  readonly files?: number;
  /** Why it cannot be counted. */
  readonly problem?: string;
}

/** What became of a dropped file: the name that it is kept under, or its verbs if it is a list of them. */
export type Receipt = { readonly name: string } | { readonly verbs: readonly string[] };

export interface BackgroundJob {
  readonly label: string;
  /** From 0 to 1, where it is known. */
  readonly done?: number;
  readonly cancellable: boolean;
}

/** What the page asks for every second. */
export interface Status {
  /** 0 until there are classes. */
  readonly revision: number;
  readonly task?: BackgroundJob;
  readonly uploads: readonly Upload[];
  readonly folder: string;
  readonly methods: readonly { readonly name: string; readonly label: string; readonly spaces: readonly string[] }[];
}
