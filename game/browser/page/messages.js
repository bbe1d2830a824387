// The words of the pages themselves. They are not in the game's data files, because they are needed before the game has
// loaded, and when it cannot load. Each entry has English, Japanese and Russian.

const languages = ["en", "ja", "ru"];
const messages = {
  loading: ["Loading…", "読み込み中…", "Загрузка…"],
  old_browser: [
    "This browser is too old for the game. It needs Chrome 95, Firefox 113, Safari 16.4 or newer.",
    "このブラウザーは古いため動きません。Chrome 95、Firefox 113、Safari 16.4 以降が必要です。",
    "Этот браузер устарел. Нужен Chrome 95, Firefox 113, Safari 16.4 или новее.",
  ],
  no_download: [
    "The game could not be downloaded. Check the connection.",
    "ゲームをダウンロードできませんでした。接続を確認してください。",
    "Не удалось загрузить игру. Проверьте подключение.",
  ],
  no_webgl: [
    "The game needs WebGL, which this browser has turned off. The text mode works without it.",
    "WebGL が必要ですが、このブラウザーでは無効です。テキストモードは WebGL なしで動きます。",
    "Игре нужен WebGL, но в этом браузере он выключен. Текстовый режим работает и без него.",
  ],
  no_font: [
    "A font could not be downloaded, so some letters are missing.",
    "フォントをダウンロードできなかったため、一部の文字が表示されません。",
    "Не удалось загрузить шрифт, поэтому некоторых букв не видно.",
  ],
  crashed: ["The game has stopped, because of an error:", "エラーのためゲームが止まりました：", "Игра остановлена из-за ошибки:"],
  other_tab: [
    "The game is now open in another tab, so it has stopped here.",
    "別のタブでゲームが開かれたため、ここでは止まりました。",
    "Игра открыта в другой вкладке, поэтому здесь она остановлена.",
  ],
  storage_full: [
    "The browser's storage is full, so your moves are not being saved. Save them as a file before you leave.",
    "ブラウザーの保存領域がいっぱいで、進行を保存できません。閉じる前にファイルに保存してください。",
    "Хранилище браузера заполнено, и ходы не сохраняются. Прежде чем уйти, сохраните их в файл.",
  ],
  storage_refused: [
    "The browser does not let this page store anything, so your moves are not being saved. Save them as a file before you leave.",
    "ブラウザーが保存を許可しないため、進行を保存できません。閉じる前にファイルに保存してください。",
    "Браузер не разрешает странице хранить данные, и ходы не сохраняются. Прежде чем уйти, сохраните их в файл.",
  ],
  too_large: ["That file is too large to open.", "ファイルが大きすぎて開けません。", "Этот файл слишком велик."],
  save_as_file: ["Save as a file", "ファイルに保存", "Сохранить в файл"],
  play_here: ["Play here", "ここで遊ぶ", "Играть здесь"],
  try_again: ["Try again", "もう一度試す", "Повторить"],
  close: ["Close", "閉じる", "Закрыть"],
  text_mode: ["Play in text, with a screen reader", "テキストで遊ぶ（読み上げ対応）", "Играть в текстовом режиме, с чтением экрана"],
  window_mode: ["Play with pictures", "絵のある画面で遊ぶ", "Играть с графикой"],
  log: ["The game's messages", "ゲームのメッセージ", "Сообщения игры"],
  command: ["Command (help lists them)", "コマンド（help で一覧）", "Команда (список: help)"],
  send: ["Send", "送信", "Отправить"],
  saved_runs: ["Saved runs", "中断した冒険", "Сохранения"],
  run: ["Run", "冒険", "Забег"],
  continue: ["Continue", "続ける", "Продолжить"],
  new_run: ["New run", "新しい冒険", "Новый забег"],
  class: ["Class", "クラス", "Класс"],
  seed: ["Seed (empty for a random one)", "シード（空ならランダム）", "Сид (пусто — случайный)"],
  rank: ["Rank", "ランク", "Ранг"],
  options: ["Options", "オプション", "Условия"],
  begin: ["Begin", "始める", "Начать"],
  tutorial: ["Tutorial", "チュートリアル", "Обучение"],
  files: ["History and files", "戦歴とファイル", "История и файлы"],
  history: ["History", "戦歴", "История"],
  export: ["Export my files", "ファイルを書き出す", "Выгрузить мои файлы"],
  open: ["Open exported files, a mod or a replay", "書き出したファイル、MOD、リプレイを開く", "Открыть выгруженные файлы, мод или запись"],
  language: ["Language", "言語", "Язык"],
};

let column = 0;

export const message = (key) => messages[key][column];

/** Changes the language of the page, and fills in the elements that name a message. */
export function setLanguage(code) {
  column = Math.max(0, languages.indexOf(code.slice(0, 2)));
  document.documentElement.lang = languages[column];
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = message(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) element.setAttribute("aria-label", message(element.dataset.label));
}
