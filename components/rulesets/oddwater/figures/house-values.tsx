export function HouseValues(): null {
  return null;
}
