import { rollup, type OutputChunk, type OutputOptions, type RollupOptions } from "rollup";

export async function writeBundle(options: RollupOptions & { output: OutputOptions }): Promise<OutputChunk[]> {
  await using bundle = await rollup(options);
  const { output } = await bundle.write(options.output);
  return output.filter((file) => file.type === "chunk");
}
