// The hashed features from which the tokeniser's two kinds of decision are made.
import { mix } from '../hashing.ts';
import { type Spans, touches } from './spans.ts';
import { MARK, type WordTypes } from './word-types.ts';

export const JOIN_CUES = 20;
export const SPLIT_CUES = 8;

/** For whether an atom belongs to the token of the one that it touches; that token starts at the atom `opening`. */
export function joinCues(cues: Int32Array, atoms: Spans, atom: number, opening: number, types: WordTypes): void {
  const { form, length } = atoms;
  const before = touches(atoms, atom - 1) ? form[atom - 2] : 0;
  const after = touches(atoms, atom + 1) ? form[atom + 1] : 0;
  const left = types.key(form[atom - 1]);
  const right = types.key(form[atom]);
  const leftShape = types.shape(form[atom - 1]);
  const rightShape = types.shape(form[atom]);
  const kinds = types.kind(form[atom - 1]) * 4 + types.kind(form[atom]);
  // The first mark within the token tells an address, which runs on, from a contraction, which does not.
  const inner = types.kind(form[opening]) === MARK ? opening : opening + 1;
  const joined = atom - 1 === opening ? 0 : mix(types.shape(form[inner]), atom - opening > 2 ? 1 : 0);
  const nextShape = atom + 1 < length ? mix(types.shape(form[atom + 1]), after ? 1 : 0) : 0;
  let ahead = right;
  for (let next = atom + 1; next < atom + 5 && touches(atoms, next); next++) {
    ahead = mix(ahead, (next - atom) % 2 ? types.kind(form[next]) : types.shape(form[next]));
  }
  cues[0] = kinds;
  cues[1] = mix(left, right);
  cues[2] = mix(left, types.kind(form[atom]));
  cues[3] = mix(types.kind(form[atom - 1]), right);
  cues[4] = mix(leftShape, rightShape);
  cues[5] = mix(cues[4], types.shape(before));
  cues[6] = mix(cues[4], nextShape);
  cues[7] = mix(cues[1], types.key(before));
  cues[8] = mix(cues[1], nextShape);
  cues[9] = mix(cues[2], types.key(before));
  cues[10] = mix(cues[3], types.key(after));
  cues[11] = mix(cues[2], joined);
  cues[12] = mix(cues[3], mix(joined, after ? types.kind(after) : 0));
  cues[13] = mix(types.key(form[opening]), mix(joined, after ? 1 : 0));
  cues[14] = mix(kinds, ahead);
  cues[15] = mix(kinds, mix(joined, after ? 1 : 0));
  cues[16] = mix(cues[3], types.ending(form[atom - 1]));
  cues[17] = mix(cues[4], atom + 1 < length ? types.key(form[atom + 1]) : 0);
  // The word before tells an ordinal's dot from a full stop: "am 5." but "Platz 5.".
  const previous = opening > 0 ? form[opening - 1] : 0;
  cues[18] = mix(cues[4], types.key(previous));
  cues[19] = mix(cues[6], types.shape(previous));
  for (let cue = 0; cue < JOIN_CUES; cue++) cues[cue] = mix(cue + 1, cues[cue]);
}

/** For whether a token that can be several words is so here, as French "des" may or may not be "de les". */
export function splitCues(cues: Int32Array, tokens: Spans, token: number, types: WordTypes): void {
  const { form, length } = tokens;
  const before = token > 0 ? form[token - 1] : 0;
  const after = token + 1 < length ? form[token + 1] : 0;
  cues[0] = 0;
  cues[1] = types.key(before);
  cues[2] = types.ending(before);
  cues[3] = types.shape(before);
  cues[4] = types.key(after);
  cues[5] = types.ending(after);
  cues[6] = types.key(token > 1 ? form[token - 2] : 0);
  cues[7] = types.shape(form[token]);
  for (let cue = 0; cue < SPLIT_CUES; cue++) cues[cue] = mix(mix(cue + 1, cues[cue]), types.key(form[token]));
}
