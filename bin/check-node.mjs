/** npm only warns about `engines`, and an older Node fails later, in words that help nobody. */
export function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  throw new Error(`Tablewright needs Node 20.19 or later, and this is ${process.version}.`);
}
