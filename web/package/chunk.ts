/** A module of the Worker, as text. It names each of its `imports` as `"./name"`. */
export interface Chunk {
  code: string;
  imports: string[];
}

export type ChunkReply = Chunk | { error: string };

export const scriptAddress = (code: string): string =>
  URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
