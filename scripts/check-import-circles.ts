// Fails where a file imports itself by way of others.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const FOLDERS = ['src', 'builder', 'demo', 'integrations', 'scripts'];

const importsOf = (file: string) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => /^\..*\.[jt]s$/.test(fileName))
    .map(({ fileName }) => join(dirname(file), fileName))
    .map((path) => (existsSync(path) ? path : path.replace(/js$/, 'ts')))
    .filter(existsSync);

const done = new Set<string>();

function visit(file: string, importers: string[]) {
  if (importers.includes(file)) {
    const circle = [...importers.slice(importers.indexOf(file)), file];
    console.error(`Import circle: ${circle.join(' -> ')}`);
    process.exitCode = 1;
  } else if (!done.has(file)) {
    for (const imported of importsOf(file)) visit(imported, [...importers, file]);
    done.add(file);
  }
}

for (const folder of FOLDERS) {
  for (const file of ts.sys.readDirectory(folder, ['.ts', '.js'])) visit(relative('.', file), []);
}
