import type { ArenaAction, ArenaHealth } from "../../api/index.js";
import { inEachLanguage, plural } from "../base/language.js";
import { classic } from "../workspace/examples.js";
import type { Work } from "../workspace/work.js";

type Keys = [up: string, left: string, down: string, right: string];

export const words = inEachLanguage(
  {
    game: "Game",
    arena: "Arena",
    arenaHelp: "Escape pauses and frees the keyboard.",
    lives: "Lives",
    points: "POINTS",
    highscore: "HIGHSCORE",
    title: "HOLD THE DECK!",
    paused: "PAUSED",
    gameOver: "GAME OVER",
    wins: (name: string) => `${name} wins!`,
    draw: "A draw!",
    record: "A new best!",
    tally: (points: number) => plural(points, { one: "point", other: "points" }),
    classicHint: "One boomerang. Two hits for each goblin.",
    duelHint: "Your boomerangs hurt each other. The last one standing wins.",
    coOpHint: "One team. The round lasts while either of you stands.",
    resumeHint: "Click the deck or press Enter to go on",
    againHint: "Enter plays again",
    newRound: "New round",
    pause: "Pause",
    mute: "Mute",
    classic: "Classic",
    classicHelp: "Put the classic ruleset back in the editor",
    rules: "Rules",
    hitsCost: (health: string) => `Hits cost ${health}`,
    arenaLeftOut: (line: number, cause: string) => `Playing without the arena file. Line ${line}: ${cause}`,
    noSecondPlayer: (cause: string) => `Playing alone. ${cause}`,
    noPicture: "The browser reset its graphics. The game is paused until they are back.",

    players: "Players",
    solo: "Solo",
    "co-op": "Co-op",
    duel: "Duel",
    playerOne: "Player one",
    playerTwo: "Player two",
    guest: "Guest",
    device: "Player two's controls",
    keyboard: "Keyboard",
    gamepad: "Gamepad",

    move: "Move",
    throw: "Throw",
    space: "Space",
    moveKeys: ([up, left, down, right]: Keys) => `${up}, ${down}, ${left} and ${right} move`,
    throwKeys: ([up, left, down, right]: Keys) => `${up}, ${down}, ${left} and ${right} throw the boomerang`,
    arrowsThrow: "The arrow keys throw the boomerang",
    padMoves: "Left stick moves",
    padThrows: "Right stick or ABXY throws",
    actionsOf: (name: string) => `Actions of ${name}`,
    recharging: "not ready",
    unavailable: "unavailable",

    left: (lives: number) => `${lives} left`,
    box: (number: number) => `Box ${number}`,
    sheetOf: (name: string) => `Sheet of ${name}`,
    slowed: (percent: number) => `Speed ${percent}%`,
    shrugged: "Shrugged off!",
    failed: "Failed!",
    revived: "Back up!",
    clockFilled: "A clock is full!",
  },
  {
    game: "Gra",
    arena: "Arena",
    arenaHelp: "Escape wstrzymuje grę i zwalnia klawiaturę.",
    lives: "Życia",
    points: "PUNKTY",
    highscore: "REKORD",
    title: "OBROŃ POKŁAD!",
    paused: "PAUZA",
    gameOver: "KONIEC GRY",
    wins: (name) => `Wygrywa ${name}!`,
    draw: "Remis!",
    record: "Nowy rekord!",
    tally: (points) => plural(points, { one: "punkt", few: "punkty", many: "punktów", other: "punktu" }),
    classicHint: "Jeden bumerang. Dwa trafienia na goblina.",
    duelHint: "Wasze bumerangi ranią też was. Wygrywa, kto ustoi.",
    coOpHint: "Jeden zespół. Runda trwa, póki ktoś z was stoi.",
    resumeHint: "Kliknij pokład lub naciśnij Enter, by grać dalej",
    againHint: "Enter zaczyna od nowa",
    newRound: "Nowa runda",
    pause: "Pauza",
    mute: "Wycisz",
    classic: "Klasyka",
    classicHelp: "Przywróć w edytorze klasyczne zasady",
    rules: "Zasady",
    hitsCost: (health) => `Trafienia zabierają: ${health}`,
    arenaLeftOut: (line, cause) => `Gra toczy się bez pliku areny. Linia ${line}: ${cause}`,
    noSecondPlayer: (cause) => `Grasz w pojedynkę. ${cause}`,
    noPicture: "Przeglądarka zresetowała grafikę. Gra jest wstrzymana, dopóki obraz nie wróci.",

    players: "Gracze",
    solo: "Solo",
    "co-op": "Razem",
    duel: "Pojedynek",
    playerOne: "Gracz pierwszy",
    playerTwo: "Gracz drugi",
    guest: "Gość",
    device: "Sterowanie drugiego gracza",
    keyboard: "Klawiatura",
    gamepad: "Pad",

    move: "Ruch",
    throw: "Rzut",
    space: "Spacja",
    moveKeys: ([up, left, down, right]) => `Ruch: ${up}, ${down}, ${left} i ${right}`,
    throwKeys: ([up, left, down, right]) => `Rzut bumerangiem: ${up}, ${down}, ${left} i ${right}`,
    arrowsThrow: "Rzut bumerangiem: strzałki",
    padMoves: "Ruch: lewa gałka",
    padThrows: "Rzut: prawa gałka lub ABXY",
    actionsOf: (name) => `Akcje: ${name}`,
    recharging: "jeszcze nie",
    unavailable: "niedostępne",

    left: (lives) => `jeszcze ${lives}`,
    box: (number) => `Kratka ${number}`,
    sheetOf: (name) => `Karta: ${name}`,
    slowed: (percent) => `Szybkość ${percent}%`,
    shrugged: "Bez szwanku!",
    failed: "Porażka!",
    revived: "Znów na nogach!",
    clockFilled: "Zegar pełny!",
  },
);

const effects = inEachLanguage<Record<NonNullable<ArenaAction["effect"]> | "none", string>>(
  {
    dash: "Dash",
    shrug: "Shrug off",
    heal: "Heal",
    rally: "Rally",
    burst: "Burst",
    freeze: "Freeze",
    stance: "Stance",
    none: "Action",
  },
  {
    dash: "Zryw",
    shrug: "Garda",
    heal: "Leczenie",
    rally: "Pomoc",
    burst: "Wybuch",
    freeze: "Mróz",
    stance: "Postawa",
    none: "Akcja",
  },
);

export const actionName = ({ label, effect }: ArenaAction): string => label || effects[effect ?? "none"];

const sources = inEachLanguage<Record<ArenaHealth["source"], (label: string) => string>>(
  {
    "arena-file": (label) => `The arena file names ${label} as health.`,
    "combat-health": (label) => `The ruleset names ${label} in combat.health.`,
    "first-wound-track": (label) => `${label} is the first wound track with a free box.`,
    "first-pool": (label) => `${label} is the first pool that has points left.`,
    "three-lives": () => "No pool or wound track can take a hit, so the player has three lives.",
  },
  {
    "arena-file": (label) => `Plik areny wskazuje jako zdrowie: ${label}.`,
    "combat-health": (label) => `Zasady wskazują w combat.health: ${label}.`,
    "first-wound-track": (label) => `${label} to pierwszy tor ran z wolną kratką.`,
    "first-pool": (label) => `${label} to pierwsza pula, w której zostały punkty.`,
    "three-lives": () => "Żadna pula ani tor ran nie może przyjąć trafienia, więc gracz ma trzy życia.",
  },
);

const unusable = inEachLanguage<Record<NonNullable<ArenaHealth["combatHealth"]>, string>>(
  {
    missing: "This character lacks what combat.health names.",
    empty: "What combat.health names is used up.",
    unnameable: "An earlier track has the same name as the one in combat.health.",
  },
  {
    missing: "Ta postać nie ma tego, co wskazuje combat.health.",
    empty: "To, co wskazuje combat.health, jest wyczerpane.",
    unnameable: "Wcześniejszy tor ma tę samą nazwę co tor z combat.health.",
  },
);

/** Translates the classic game's "Lives". Any other label stays as its author wrote it. */
export function healthLabel({ lastValid }: Work, { source, label }: ArenaHealth): string {
  const isOurs = source === "three-lives" || lastValid.value.report.id === classic.id;
  return isOurs && label === "Lives" ? words.lives : label;
}

/** Says why that pool or track is the player's health. */
export function whyThisHealth({ source, combatHealth }: ArenaHealth, label: string): string {
  return [sources[source](label), combatHealth && unusable[combatHealth]].filter(Boolean).join(" ");
}
