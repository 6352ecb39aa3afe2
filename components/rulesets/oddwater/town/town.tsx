export function Town(): null {
  return null;
}
