// The least that any such program could do: one synced insert, and one event to a bare page.
import { createServer } from 'node:http';
import Database from 'libsql';

const database = new Database(process.argv[2]);
database.exec(`
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  CREATE TABLE Press (id INTEGER PRIMARY KEY, at INTEGER);
`);
const insert = database.prepare('INSERT INTO Press (at) VALUES (?)');
const screens = new Set();

const PAGES = {
  '/gm': `onkeydown = async () => show(await (await fetch('/press', { method: 'POST' })).text())`,
  '/screen': `new EventSource('/stream').onmessage = ({ data }) => show(data)`,
};

const server = createServer(({ url }, response) => {
  if (url === '/press') {
    const turn = `Turn ${insert.run(Date.now()).lastInsertRowid}`;
    for (const screen of screens) screen.write(`data: ${turn}\n\n`);
    response.end(turn);
  } else if (url === '/stream') {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
    screens.add(response);
  } else {
    response.writeHead(url in PAGES ? 200 : 404, { 'Content-Type': 'text/html' });
    const show = `const show = (words) => (document.querySelector('h1').textContent = words)`;
    response.end(`<!doctype html><h1>Ready</h1><script>${show}; ${PAGES[url]}</script>`);
  }
});

server.listen(0, '127.0.0.1', () => console.log(server.address().port));
