/** @typedef {Record<string, string>} Names */

const es = {
  card: "Cartón", cards: "Cartones", off: "No juega", balls: "Bolas", deal: "Cambiar números", unpin: "Soltar fijos",
  invite: "Toca para fijar", mixing: "¡Salen las bolas!", extra: "Bola extra", left: "Extras", pass: "Paso", won: "Ganas", standing: "Llevas",
  wildcard: "Comodín", choose: "Elige cualquier número que no haya salido",
  toGo: (/** @type {number} */ number, /** @type {string} */ gain) => `El ${number} suma ${gain}`,
  marks: { out: "marcado", won: "premiado", near: "falta este" },
  patterns: /** @type {Names} */ ({ line: "Línea", vee: "V", cross: "Cruz", checkers: "Damero", pyramid: "Pirámide", double_line: "Doble línea", frame: "Marco", bingo: "Bingo", jackpot: "Jackpot" }),
  howToPlay: "Cómo se juega", prizes: "Premios por cartón de", columns: ["Figura", "Premio", "En 30 bolas"], oneIn: "1 en", onlyExtra: "Solo con extras",
  figures: ["Retorno teórico al jugador", "Retorno máximo de una bola extra", "Cartones con algún pago"],
  rules: (/** @type {Names} */ m) => [
    "Juega de 1 a 4 cartones. Salen 30 bolas de 60, en un orden fijado al apostar. Cada figura paga, y reemplaza a las que contiene. Un bingo en las 30 gana el pozo.",
    "Los números que fijas se quedan al cambiar los demás. Todos los cartones tienen el mismo retorno.",
    `Mientras falte un número para una figura de ${m.extra_from}× o más, puedes comprar hasta ${m.extra_balls} bolas extra, cada una al precio que ves.`,
    `Una bola extra de cada ${m.wildcard_one_in} es un comodín: eliges su número. El precio supone que eliges el mejor.`,
  ],
  doubleRule: "Termina las bolas extra, y el pozo no se dobla.",
  note: "Las cifras son por cartón. El retorno incluye el aporte al pozo y es un promedio a largo plazo.",
  purchaseNote: "La apuesta es el total de los cartones. AUTO elige el mejor comodín y nunca dobla.",
};

/** @type {import("../../shared/language.js").Dictionary<typeof es>} */
export const WORDS = {
  es,
  en: {
    card: "Card", cards: "Cards", off: "Not in play", balls: "Balls", deal: "New numbers", unpin: "Unpin all",
    invite: "Tap a number to pin it", mixing: "Here come the balls!", extra: "Extra ball", left: "Extras left", pass: "Pass", won: "You win", standing: "Your win so far",
    wildcard: "Wildcard", choose: "Choose any number that is not out",
    toGo: (number, gain) => `${number} adds ${gain}`,
    marks: { out: "marked", won: "winning", near: "one to go" },
    patterns: { line: "Line", vee: "V", cross: "Cross", checkers: "Checkers", pyramid: "Pyramid", double_line: "Double line", frame: "Frame", bingo: "Bingo", jackpot: "Jackpot" },
    howToPlay: "How to play", prizes: "Prizes for a card at", columns: ["Pattern", "Prize", "In 30 balls"], oneIn: "1 in", onlyExtra: "Extra balls only",
    figures: ["Theoretical return to player", "An extra ball's return, at most", "Cards that pay anything"],
    rules: (m) => [
      "Play 1 to 4 cards. 30 balls of 60 come out, in an order fixed when you bet. Each pattern pays, and replaces those it contains. A bingo within the 30 wins the jackpot.",
      "Numbers that you pin stay when the rest are dealt again. All cards have the same return.",
      `While you are one number from a pattern of ${m.extra_from}× or more, you may buy up to ${m.extra_balls} extra balls, each at the price shown.`,
      `One extra ball in ${m.wildcard_one_in} is a wildcard: you choose its number. The price assumes that you choose the best.`,
    ],
    doubleRule: "It ends the extra balls, and a jackpot cannot be doubled.",
    note: "Figures are for one card. The return includes the jackpot contribution, and is a long-run average.",
    purchaseNote: "The stake is the total for all cards. AUTO takes the best wildcard and never doubles.",
  },
  pt: {
    card: "Cartela", cards: "Cartelas", off: "Não joga", balls: "Bolas", deal: "Trocar números", unpin: "Soltar fixos",
    invite: "Toque para fixar", mixing: "Lá vêm as bolas!", extra: "Bola extra", left: "Extras", pass: "Passo", won: "Você ganha", standing: "Ganho até aqui",
    wildcard: "Curinga", choose: "Escolha qualquer número que não saiu",
    toGo: (number, gain) => `O ${number} soma ${gain}`,
    marks: { out: "marcado", won: "premiado", near: "falta este" },
    patterns: { line: "Linha", vee: "V", cross: "Cruz", checkers: "Xadrez", pyramid: "Pirâmide", double_line: "Linha dupla", frame: "Moldura", bingo: "Bingo", jackpot: "Jackpot" },
    howToPlay: "Como jogar", prizes: "Prêmios por cartela de", columns: ["Figura", "Prêmio", "Em 30 bolas"], oneIn: "1 em", onlyExtra: "Só com extras",
    figures: ["Retorno teórico ao jogador", "Retorno máximo de uma bola extra", "Cartelas com algum pagamento"],
    rules: (m) => [
      "Jogue de 1 a 4 cartelas. Saem 30 bolas de 60, numa ordem fixada na aposta. Cada figura paga e substitui as que contém. Um bingo nas 30 ganha o jackpot.",
      "Os números que você fixa ficam ao trocar os demais. Todas as cartelas têm o mesmo retorno.",
      `Enquanto faltar um número para uma figura de ${m.extra_from}× ou mais, você pode comprar até ${m.extra_balls} bolas extras, cada uma pelo preço mostrado.`,
      `Uma bola extra em cada ${m.wildcard_one_in} é um curinga: você escolhe o número. O preço supõe a melhor escolha.`,
    ],
    doubleRule: "Encerra as bolas extras, e o jackpot não se dobra.",
    note: "Os valores são por cartela. O retorno inclui a contribuição ao jackpot e é uma média de longo prazo.",
    purchaseNote: "A aposta é o total das cartelas. O AUTO escolhe o melhor curinga e nunca dobra.",
  },
};
