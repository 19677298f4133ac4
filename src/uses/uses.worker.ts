import { workerData } from 'node:worker_threads';
import { serve } from '../core/pool.ts';
import { MOST_WORD_TYPES } from '../parser/parser.ts';
import { BlockIndexer, type IndexTask } from './block-indexer.ts';

let indexer = new BlockIndexer(workerData);

serve((task: IndexTask) => {
  if (indexer.vocabulary.size > MOST_WORD_TYPES) indexer = new BlockIndexer(workerData);
  return indexer.index(task);
});
