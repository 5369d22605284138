declare module "droll" {
  const droll: { roll(formula: string): { rolls: number[] } };
  export default droll;
}
