export interface PrintedTable {
  name: string;
  dice: string;
  rows: { min: number; max: number; text: string }[];
}
