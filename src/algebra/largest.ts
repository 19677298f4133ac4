/** The places of the largest few values, the largest first; of equals, the earlier. */
export function largest(values: ArrayLike<number>, count: number): number[] {
  const places: number[] = [];
  let bar = -Infinity;
  for (let place = 0; place < values.length; place++) {
    const value = values[place];
    if (value <= bar) continue;
    let rank = Math.min(places.length, count - 1);
    for (; rank > 0 && values[places[rank - 1]] < value; rank--) places[rank] = places[rank - 1];
    places[rank] = place;
    if (places.length === count) bar = values[places[count - 1]];
  }
  return places;
}
