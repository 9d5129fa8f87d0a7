button-open-board = Brett öffnen
button-open-activity = In Discord öffnen
button-play-in-browser = Im Browser spielen
button-watch-in-browser = Im Browser zusehen

open-board-ready = Dein Brett ist bereit.
open-board-launched = Falls sich die Aktivität nicht öffnet, nimm den Browser.
open-board-warning =
    { $minutes ->
        [one] **Gib den Link des Buttons nicht weiter:** Wer ihn öffnet, ist als du angemeldet. Er gilt nur einmal und nur { $minutes } Minute lang.
       *[other] **Gib den Link des Buttons nicht weiter:** Wer ihn öffnet, ist als du angemeldet. Er gilt nur einmal und nur { $minutes } Minuten lang.
    }
open-board-watch = Diesen hier kannst du bedenkenlos teilen, damit können alle zusehen: <{ $link }>
open-board-off = Das Web-Brett ist abgeschaltet. Die Buttons unter dem Brett funktionieren weiterhin.
open-board-no-launch = Die Aktivität lässt sich hier nicht öffnen. `/reversi play` startet eine Partie im Chat.
