why-gives-corner =
    { $who ->
        [reader] So kann dein Gegner die Ecke { $corner } nehmen.
       *[other] So kann { $opponent } die Ecke { $corner } nehmen.
    }
why-gives-corner-by-force =
    { $who ->
        [reader] So kann dein Gegner bald die Ecke { $corner } erobern, egal was du als Nächstes spielst.
       *[other] So kann { $opponent } bald die Ecke { $corner } erobern, egal was { $colour } als Nächstes spielt.
    }
why-loses-corner-later =
    { $who ->
        [reader] So kommt dein Gegner bei bestem Spiel ein paar Züge später an die Ecke { $corner }.
       *[other] So kommt { $opponent } bei bestem Spiel ein paar Züge später an die Ecke { $corner }.
    }
why-misses-corner = Das vergibt die Chance, die Ecke { $corner } zu nehmen.
why-misses-corner-by-force =
    { $who ->
        [reader] Das verpasst einen Weg zur Ecke { $corner }, den dein Gegner nicht hätte versperren können.
       *[other] Das verpasst einen Weg zur Ecke { $corner }, den { $opponent } nicht hätte versperren können.
    }
why-beside-lost-corner =
    { $who ->
        [reader] Der Stein liegt neben der leeren Ecke { $corner }, die dein Gegner dann bei bestem Spiel erobert.
       *[other] Der Stein liegt neben der leeren Ecke { $corner }, die { $opponent } dann bei bestem Spiel erobert.
    }
why-beside-empty-corner =
    { $who ->
        [reader] Der Stein liegt diagonal neben der leeren Ecke { $corner } und kann deinem Gegner den Weg dorthin öffnen.
       *[other] Der Stein liegt diagonal neben der leeren Ecke { $corner } und kann { $opponent } den Weg dorthin öffnen.
    }
why-allows-wedge =
    { $who ->
        [reader] So kann dein Gegner auf { $square } einen Keil zwischen zwei deiner Randsteine setzen.
       *[other] So kann { $opponent } auf { $square } einen Keil zwischen zwei Randsteine von { $colour } setzen.
    }
why-loses-edge =
    { $who ->
        [reader] So fällt der Rand von { $from } bis { $to } bei bestem Spiel größtenteils für immer an deinen Gegner.
       *[other] So fällt der Rand von { $from } bis { $to } bei bestem Spiel größtenteils für immer an { $opponent }.
    }
why-gives-stable-discs =
    { $who ->
        [reader] So kann dein Gegner Steine gewinnen, die sich nie mehr umdrehen lassen.
       *[other] So kann { $opponent } Steine gewinnen, die sich nie mehr umdrehen lassen.
    }
why-misses-stable-discs = Das vergibt die Chance auf mehr Steine, die sich nie wieder umdrehen lassen.
why-must-pass =
    { $who ->
        [reader] So gehen dir die Züge aus: Bei bestem Spiel musst du bald passen.
       *[other] So gehen { $colour } die Züge aus: Bei bestem Spiel muss { $colour } bald passen.
    }
why-few-moves =
    { $who ->
        [reader]
            { $moves ->
                [one] Nach der besten Antwort bleibt dir nur ein Zug; mit dem besseren Zug wären es { $instead }.
               *[other] Nach der besten Antwort hast du { $moves } Züge zur Wahl; mit dem besseren Zug wären es { $instead }.
            }
       *[other]
            { $moves ->
                [one] Nach der besten Antwort bleibt { $colour } nur ein Zug; mit dem besseren Zug wären es { $instead }.
               *[other] Nach der besten Antwort hat { $colour } { $moves } Züge zur Wahl; mit dem besseren Zug wären es { $instead }.
            }
    }
why-few-safe-moves =
    { $who ->
        [reader]
            { $moves ->
                [0] Nach der besten Antwort bleiben dir nur Züge neben einer leeren Ecke.
                [one] Nach der besten Antwort hast du einen Zug abseits leerer Ecken; mit dem besseren Zug wären es { $instead }.
               *[other] Nach der besten Antwort hast du { $moves } Züge abseits leerer Ecken; mit dem besseren Zug wären es { $instead }.
            }
       *[other]
            { $moves ->
                [0] Nach der besten Antwort bleiben { $colour } nur Züge neben einer leeren Ecke.
                [one] Nach der besten Antwort hat { $colour } einen Zug abseits leerer Ecken; mit dem besseren Zug wären es { $instead }.
               *[other] Nach der besten Antwort hat { $colour } { $moves } Züge abseits leerer Ecken; mit dem besseren Zug wären es { $instead }.
            }
    }
why-fewer-moves-than-opponent =
    { $who ->
        [reader] So hat dein Gegner { $theirs } Züge zur Wahl, du nach der besten Antwort nur { $moves }.
       *[other] So hat { $opponent } { $theirs } Züge zur Wahl, { $colour } nach der besten Antwort nur { $moves }.
    }
why-few-moves-later =
    { $who ->
        [reader]
            { $moves ->
                [one] So werden deine Züge knapp: Bei bestem Spiel hast du bald gar keine Wahl mehr.
               *[other] So werden deine Züge knapp: Bei bestem Spiel hast du bald nur noch { $moves } zur Wahl.
            }
       *[other]
            { $moves ->
                [one] So werden die Züge knapp: Bei bestem Spiel hat { $colour } bald gar keine Wahl mehr.
               *[other] So werden die Züge knapp: Bei bestem Spiel hat { $colour } bald nur noch { $moves } zur Wahl.
            }
    }
why-many-replies =
    { $who ->
        [reader]
            { $instead ->
                [0] So hat dein Gegner { $moves } Züge zur Wahl; der bessere Zug zwingt zum Passen.
               *[other] So hat dein Gegner { $moves } Züge zur Wahl; der bessere Zug lässt nur { $instead } zu.
            }
       *[other]
            { $instead ->
                [0] So hat { $opponent } { $moves } Züge zur Wahl; der bessere Zug zwingt zum Passen.
               *[other] So hat { $opponent } { $moves } Züge zur Wahl; der bessere Zug lässt nur { $instead } zu.
            }
    }
why-builds-wall =
    { $who ->
        [reader] Das baut eine Mauer: Deine Steine reihen sich an leeren Feldern, was deinem Gegner Züge verschafft.
       *[other] Das baut eine Mauer: Steine von { $colour } reihen sich an leeren Feldern, was { $opponent } Züge verschafft.
    }
why-flips-outer-discs = Das dreht äußere Steine um, die an leere Felder grenzen; der bessere, stille Zug dreht nur innere um.
why-even-region =
    { $who ->
        [reader] Erster Zug in einer geraden Region ({ $squares } leere Felder): Dein Gegner zieht dort zuletzt.
       *[other] Erster Zug in einer geraden Region ({ $squares } leere Felder): { $opponent } zieht dort zuletzt.
    }

merit-only-move = Das ist der einzige mögliche Zug.
merit-takes-corner = Das holt die Ecke { $corner }, die nie umgedreht werden kann.
merit-forces-pass =
    { $who ->
        [reader] Danach hat dein Gegner keinen Zug, und du bist gleich wieder dran.
       *[other] Danach hat { $opponent } keinen Zug, und { $colour } ist gleich wieder dran.
    }
merit-wins-corner-by-force =
    { $who ->
        [reader] So kannst du bald die Ecke { $corner } erobern, egal was dein Gegner spielt.
       *[other] So kann { $colour } bald die Ecke { $corner } erobern, egal was { $opponent } spielt.
    }
merit-wedges =
    { $who ->
        [reader] Das setzt einen Keil zwischen zwei Randsteine deines Gegners.
       *[other] Das setzt einen Keil zwischen zwei Randsteine von { $opponent }.
    }
merit-only-safe-move =
    { $who ->
        [reader] Nur nach diesem Zug kann dein Gegner nicht sofort eine Ecke nehmen.
       *[other] Nur nach diesem Zug kann { $opponent } nicht sofort eine Ecke nehmen.
    }
merit-defends-corner =
    { $who ->
        [reader] Das hindert deinen Gegner daran, im nächsten Zug die Ecke { $corner } zu nehmen.
       *[other] Das hindert { $opponent } daran, im nächsten Zug die Ecke { $corner } zu nehmen.
    }
merit-makes-stable-discs = Das bringt Steine, die sich nie mehr umdrehen lassen.
merit-fills-region =
    { $who ->
        [reader] Das besetzt das letzte leere Feld einer Region, bevor dein Gegner es kann.
       *[other] Das besetzt das letzte leere Feld einer Region, bevor { $opponent } es kann.
    }
merit-odd-region =
    { $who ->
        [reader] Erster Zug in einer ungeraden Region ({ $squares } leere Felder): Du ziehst dort zuletzt.
       *[other] Erster Zug in einer ungeraden Region ({ $squares } leere Felder): { $colour } zieht dort zuletzt.
    }
merit-wins = Das gewinnt { $own }–{ $other }, wenn beide Seiten ab hier optimal spielen.
merit-fewest-replies =
    { $who ->
        [reader]
            { $moves ->
                [one] Das lässt deinem Gegner nur einen einzigen Zug.
               *[other] Das lässt deinem Gegner so wenige Züge wie möglich: { $moves }.
            }
       *[other]
            { $moves ->
                [one] Das lässt { $opponent } nur einen einzigen Zug.
               *[other] Das lässt { $opponent } so wenige Züge wie möglich: { $moves }.
            }
    }
merit-quiet = Ein stiller Zug: Er dreht nur innere Steine um, die an kein leeres Feld grenzen.
merit-wins-corner-later =
    { $who ->
        [reader] Das bringt dir bei bestem Spiel ein paar Züge später die Ecke { $corner }.
       *[other] Das bringt { $colour } bei bestem Spiel ein paar Züge später die Ecke { $corner }.
    }
merit-smallest-frontier =
    { $who ->
        [reader] So liegen möglichst wenige deiner Steine angreifbar an leeren Feldern.
       *[other] So liegen möglichst wenige Steine von { $colour } angreifbar an leeren Feldern.
    }
merit-keeps-moves =
    { $who ->
        [reader] So bleibst du beweglich: Nach jeder Antwort hast du mindestens { $moves } Züge zur Wahl.
       *[other] So bleibt { $colour } beweglich: Nach jeder Antwort stehen mindestens { $moves } Züge zur Wahl.
    }
merit-gives-no-corner =
    { $who ->
        [reader] Das hält deinen Gegner vorerst von den Ecken fern, was nicht jeder Zug schafft.
       *[other] Das hält { $opponent } vorerst von den Ecken fern, was nicht jeder Zug schafft.
    }
merit-few-replies =
    { $who ->
        [reader] Das lässt deinem Gegner weniger Auswahl als die meisten anderen Züge.
       *[other] Das lässt { $opponent } weniger Auswahl als die meisten anderen Züge.
    }
merit-small-frontier =
    { $who ->
        [reader] So liegen weniger deiner Steine angreifbar an leeren Feldern als nach den meisten Zügen.
       *[other] So liegen weniger Steine von { $colour } angreifbar an leeren Feldern als nach den meisten Zügen.
    }
merit-central = Der Zug bleibt nah an der Brettmitte, und dort steht man anfangs gut.
merit-clear-of-corners = Der Zug meidet die riskanten Felder neben den leeren Ecken.
merit-best-result =
    { $who ->
        [reader] So endet die Partie bei bestem Spiel { $own }–{ $other }; mehr ist für dich nicht drin.
       *[other] So endet die Partie bei bestem Spiel { $own }–{ $other }; mehr ist für { $colour } nicht drin.
    }

exception-gives-corner = Der Gewinnzug bietet deinem Gegner die Ecke { $corner } an, was meist ein Fehler ist.
exception-leaves-corner = Der Gewinnzug lässt die Ecke { $corner } liegen, was meist ein Fehler ist.
exception-beside-corner = Der Gewinnzug liegt neben der leeren Ecke { $corner }, was meist riskant ist.
exception-even-region = Der Gewinnzug liegt in einer Region mit einer geraden Zahl leerer Felder, obwohl eine ungerade meist besser ist.

exception-corner-out-of-reach = Hier kommt dein Gegner bei bestem Spiel nie dazu, diese Ecke zu nehmen.
exception-corner-comes-later = Hier bekommst du diese Ecke bei bestem Spiel später selbst.
exception-wedge = Nimmt dein Gegner sie hier, setzt du auf { $square } einen Keil zwischen zwei gegnerische Randsteine.
exception-other-corner = Hier verlierst du bei bestem Spiel zwar diese Ecke, eroberst dann aber { $corner }.
exception-pass = Hier hat dein Gegner bei bestem Spiel irgendwann keinen Zug mehr und muss passen.
exception-last-in-region = Hier bekommst du bei bestem Spiel den letzten Zug in dieser Region.
exception-stable-discs = Hier hast du danach mindestens { $discs } Steine, die sich nie mehr umdrehen lassen.
exception-last-move = Hier bekommst du bei bestem Spiel den letzten Zug der Partie.
exception-final-count = Hier hilft nur Auszählen: Bei bestem Spiel endet die Partie { $own }–{ $other } für dich.

mistake-kind-corner = Ecken verlieren oder verpassen
mistake-kind-beside-corner = Neben leere Ecken setzen
mistake-kind-stability = Sichere Steine übersehen
mistake-kind-mobility = Den Kampf um Züge verlieren
mistake-kind-wall = Mauern bauen
mistake-kind-edge = Am Rand Boden verlieren
mistake-kind-parity = Den letzten Zug einer Region verschenken
