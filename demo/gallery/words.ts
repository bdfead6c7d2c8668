// Shows the lesson's words beside its game, from the deck that the game plays.
const list = document.querySelector('.words')!;

for (const { cells } of document.querySelectorAll<HTMLTableRowElement>('#lesson tr')) {
  const [picture, word] = [cells[0]!.querySelector('img')!, cells[1]!];
  const item = list.appendChild(document.createElement('li'));
  const { lang, textContent } = word;
  item.append(
    picture.cloneNode(),
    Object.assign(document.createElement('span'), { lang, textContent }),
  );
}
