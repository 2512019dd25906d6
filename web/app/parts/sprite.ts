/** A picture, of which the part `shown` at the top left is drawn. */
export interface Sprite {
  address: string;
  size: readonly [width: number, height: number];
  shown: readonly [width: number, height: number];
}
