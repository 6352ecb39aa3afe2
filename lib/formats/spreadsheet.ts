/** Without it, Excel reads UTF-8 as the machine's own code page. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Some spreadsheets trim a cell before they decide whether it is a formula. */
export const FORMULA = /^(?:[\t\r]|\s*[=+\-@])/;
