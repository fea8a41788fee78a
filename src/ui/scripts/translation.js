// A browser that translates a page swaps its text nodes for <font> elements, while Leptos goes on writing to the nodes.
{
  const isFont = (node) => node.nodeName === "FONT";
  /** The translator's changes from before hydration, which needs the page as the server wrote it. */
  let early = [];

  const undo = (records) => {
    for (const { target, addedNodes, removedNodes, previousSibling } of records.reverse()) {
      for (const node of addedNodes) node.remove();
      if (previousSibling) previousSibling.after(...removedNodes);
      else target.prepend(...removedNodes);
    }
  };

  /** The translation stands until Leptos changes, removes or adds to the text, and then gives way to it. */
  const standIn = (font, text) => {
    if (font.contains(text)) return;
    const wings = document.createElement("span");
    wings.append(text);
    const cue = new MutationObserver(() => {
      cue.disconnect();
      font.replaceWith(...wings.childNodes);
    });
    cue.observe(wings, { childList: true, characterData: true, subtree: true });
  };

  const adopt = (records) => {
    for (const parent of new Set(records.map((record) => record.target))) {
      if (isFont(parent)) continue;
      const own = records.filter((record) => record.target === parent);
      const [added, removed] = ["addedNodes", "removedNodes"].map((nodes) => own.flatMap((record) => [...record[nodes]]));
      if (added.length === removed.length && added.every(isFont) && removed.every((node) => node instanceof Text)) {
        for (const [index, font] of added.entries()) standIn(font, removed[index]);
      } else {
        parent.translate = false;
        undo(own);
      }
    }
  };

  const notice = (records) => {
    if (!records.some((record) => [...record.addedNodes].some(isFont))) return;
    if (early) early.push(...records);
    else adopt(records);
    observer.takeRecords();
  };

  const observer = new MutationObserver(notice);
  observer.observe(document.documentElement, { childList: true, subtree: true });
  addEventListener("parlor-hydrating", () => {
    notice(observer.takeRecords());
    undo(early);
    early = undefined;
    observer.takeRecords();
  });
}
