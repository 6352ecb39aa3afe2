export interface PrintedPage {
  name: string;
}
