import { serve } from '../../core/pool.ts';
import { perform } from './perform.ts';

serve(perform);
