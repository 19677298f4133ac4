import { workerData } from 'node:worker_threads';
import { serve } from '../core/pool.ts';
import { BlockParser, type ParseTask } from '../parser/block-parser.ts';
import { MOST_WORD_TYPES } from '../parser/parser.ts';

let parser = new BlockParser(workerData);

serve((task: ParseTask) => {
  if (parser.vocabulary.size > MOST_WORD_TYPES) parser = new BlockParser(workerData);
  return parser.parse(task);
});
