import type { ArenaAction, ArenaHealth } from "../../api/arena.js";
import { inEachLanguage, plural } from "../base/language.js";
import { classic } from "../workspace/examples.js";
import { lastValid } from "../workspace/state.js";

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
    health: "Health",
    arenaLeftOut: (line: number, cause: string) => `Playing without the arena file. Line ${line}: ${cause}`,
    noSecondPlayer: (cause: string) => `Playing alone. ${cause}`,
    noPicture: "The picture is lost. It returns when the browser allows.",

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
    health: "Zdrowie",
    arenaLeftOut: (line, cause) => `Gra toczy się bez pliku areny. Linia ${line}: ${cause}`,
    noSecondPlayer: (cause) => `Grasz w pojedynkę. ${cause}`,
    noPicture: "Obraz zniknął. Wróci, gdy pozwoli na to przeglądarka.",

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
    "arena-file": (label) => `${label}, from the arena file`,
    "combat-health": (label) => `${label}, from combat.health`,
    "first-wound-track": (label) => `${label}, the first wound track with room`,
    "first-pool": (label) => `${label}, the first pool above 0`,
    "three-lives": () => "three lives, as no pool or wound track has room",
  },
  {
    "arena-file": (label) => `${label}, z pliku areny`,
    "combat-health": (label) => `${label}, z combat.health`,
    "first-wound-track": (label) => `${label}, pierwszy tor ran z wolną kratką`,
    "first-pool": (label) => `${label}, pierwsza pula powyżej 0`,
    "three-lives": () => "trzy życia, bo żadna pula ani tor ran nie ma zapasu",
  },
);

const unusable = inEachLanguage<Record<NonNullable<ArenaHealth["combatHealth"]>, string>>(
  {
    missing: "this character has no combat.health",
    empty: "combat.health is used up",
    unnameable: "an earlier track has combat.health's name",
  },
  {
    missing: "ta postać nie ma combat.health",
    empty: "combat.health jest wyczerpane",
    unnameable: "wcześniejszy tor nosi nazwę z combat.health",
  },
);

/** The classic game's lives are the page's own word. Any other label is its author's. */
export function healthLabel({ source, label }: ArenaHealth): string {
  const isOurs = source === "three-lives" || lastValid.value?.report.id === classic.id;
  return isOurs && label === "Lives" ? words.lives : label;
}

/** Which health a round takes, and why. */
export function healthSentence(health: ArenaHealth): string {
  const { source, combatHealth } = health;
  return sources[source](healthLabel(health)) + (combatHealth ? ` (${unusable[combatHealth]})` : "");
}
