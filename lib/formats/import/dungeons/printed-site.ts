export interface PrintedSite {
  name: string;
  rooms: { key: string; name: string }[];
}
