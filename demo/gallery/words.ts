// The lesson's deck is written once. Its words stand beside its game, and its quiz has a copy.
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

document.querySelector('#quiz')!.append(document.querySelector('#lesson table')!.cloneNode(true));
