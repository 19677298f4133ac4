// Every argument of type usize is an address, handed out by src/algebra/memory.ts.
export { solveCholesky } from './cholesky';
// The engine optimises a function between calls, never during one. Exporting the inner loops keeps the compiler from
// inlining them into callers that run once and for long.
export { diagonalise, rotate } from './eigen';
export { claimNearer, measureOwn, moveCentroids, potential } from './kmeans';
export { absoluteDistance, blend, intersection, jointLog, listValues, skewedLog, tau } from './measures';
export { offerNeighbours } from './neighbours';
export { dotSingle, orthonormaliseRows, subtract } from './orthonormal';
export {
  boundDistances,
  finishBounds,
  floatTile,
  integerTile,
  mirror,
  multiply,
  pack,
  transpose,
  transposeFour,
} from './products';
export { sketch } from './sketch';
export { addPull, digest, roughSkewedLog } from './skew';
export { sparseGramTimes, sparseTimes } from './sparse';
export { dot, squaredDistance } from './vectors';
export { catchUp, mergeRows, moveToward, nearestCluster, wardChain } from './ward';
