// The published typings bring in all of Node's, which would let the engine use `process` unnoticed.
declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string; preview: number },
    ): { data: string[][]; errors: { type: string; row?: number }[] };
    unparse(rows: unknown[][], config: { escapeFormulae: RegExp }): string;
  };
  export default Papa;
}
