why-gives-corner =
    { $who ->
        [reader] Permette all'avversario di prendere l'angolo { $corner }.
       *[other] Permette al { $opponent } di prendere l'angolo { $corner }.
    }
why-gives-corner-by-force =
    { $who ->
        [reader] Permette all'avversario di conquistare presto l'angolo { $corner }, qualunque cosa tu giochi dopo.
       *[other] Permette al { $opponent } di conquistare presto l'angolo { $corner }, qualunque cosa giochi poi il { $colour }.
    }
why-loses-corner-later =
    { $who ->
        [reader] Permette all'avversario di arrivare all'angolo { $corner } poco dopo, con le mosse migliori.
       *[other] Permette al { $opponent } di arrivare all'angolo { $corner } poco dopo, con le mosse migliori.
    }
why-misses-corner = Perde l'occasione di prendere l'angolo { $corner }.
why-misses-corner-by-force =
    { $who ->
        [reader] Perde l'occasione di conquistare l'angolo { $corner } senza che l'avversario potesse impedirlo.
       *[other] Perde l'occasione di conquistare l'angolo { $corner } senza che il { $opponent } potesse impedirlo.
    }
why-beside-lost-corner =
    { $who ->
        [reader] Mette una pedina accanto all'angolo vuoto { $corner }, che poi, con le mosse migliori, va all'avversario.
       *[other] Mette una pedina accanto all'angolo vuoto { $corner }, che poi, con le mosse migliori, va al { $opponent }.
    }
why-beside-empty-corner =
    { $who ->
        [reader] Mette una pedina in diagonale accanto all'angolo vuoto { $corner }, e può aprire la strada all'avversario.
       *[other] Mette una pedina in diagonale accanto all'angolo vuoto { $corner }, e può aprire la strada al { $opponent }.
    }
why-allows-wedge =
    { $who ->
        [reader] Permette all'avversario di incunearsi in { $square }, tra due tue pedine sul bordo.
       *[other] Permette al { $opponent } di incunearsi in { $square }, tra due pedine del { $colour } sul bordo.
    }
why-loses-edge =
    { $who ->
        [reader] Con le mosse migliori, lascia per sempre all'avversario gran parte del bordo { $from }–{ $to }.
       *[other] Con le mosse migliori, lascia per sempre al { $opponent } gran parte del bordo { $from }–{ $to }.
    }
why-gives-stable-discs =
    { $who ->
        [reader] Permette all'avversario di guadagnare pedine stabili, che non si possono più girare.
       *[other] Permette al { $opponent } di guadagnare pedine stabili, che non si possono più girare.
    }
why-misses-stable-discs = Perde l'occasione di guadagnare più pedine stabili, che non si possono più girare.
why-must-pass =
    { $who ->
        [reader] Ti lascia senza mosse: con il seguito migliore, presto devi passare.
       *[other] Lascia il { $colour } senza mosse: con il seguito migliore, presto deve passare.
    }
why-few-moves =
    { $who ->
        [reader]
            { $moves ->
                [one] Dopo la risposta migliore ti resta una sola mossa; con la mossa giusta ne avresti { $instead }.
               *[other] Dopo la risposta migliore ti restano { $moves } mosse; con la mossa giusta ne avresti { $instead }.
            }
       *[other]
            { $moves ->
                [one] Dopo la risposta migliore al { $colour } resta una sola mossa; con la mossa giusta ne avrebbe { $instead }.
               *[other] Dopo la risposta migliore al { $colour } restano { $moves } mosse; con la mossa giusta ne avrebbe { $instead }.
            }
    }
why-few-safe-moves =
    { $who ->
        [reader]
            { $moves ->
                [0] Dopo la risposta migliore ti restano solo mosse accanto a un angolo vuoto.
                [one] Dopo la risposta migliore hai una sola mossa non adiacente a un angolo vuoto; con la mossa giusta ne avresti { $instead }.
               *[other] Dopo la risposta migliore hai { $moves } mosse non adiacenti a un angolo vuoto; con la mossa giusta ne avresti { $instead }.
            }
       *[other]
            { $moves ->
                [0] Dopo la risposta migliore al { $colour } restano solo mosse accanto a un angolo vuoto.
                [one] Dopo la risposta migliore il { $colour } ha una sola mossa non adiacente a un angolo vuoto; con la mossa giusta, { $instead }.
               *[other] Dopo la risposta migliore il { $colour } ha { $moves } mosse non adiacenti a un angolo vuoto; con la mossa giusta, { $instead }.
            }
    }
why-fewer-moves-than-opponent =
    { $who ->
        [reader] Dà all'avversario { $theirs } mosse tra cui scegliere, e a te ne lascia solo { $moves } dopo la risposta migliore.
       *[other] Dà al { $opponent } { $theirs } mosse tra cui scegliere, e al { $colour } ne lascia solo { $moves } dopo la risposta migliore.
    }
why-few-moves-later =
    { $who ->
        [reader]
            { $moves ->
                [one] Ti lascia a corto di mosse: con il seguito migliore, presto non hai più scelta.
               *[other] Ti lascia a corto di mosse: con il seguito migliore, presto ne hai solo { $moves }.
            }
       *[other]
            { $moves ->
                [one] Lascia il { $colour } a corto di mosse: con il seguito migliore, presto non ha più scelta.
               *[other] Lascia il { $colour } a corto di mosse: con il seguito migliore, presto ne ha solo { $moves }.
            }
    }
why-many-replies =
    { $who ->
        [reader]
            { $instead ->
                [0] Dà all'avversario { $moves } mosse tra cui scegliere; la mossa giusta lo costringe a passare.
               *[other] Dà all'avversario { $moves } mosse tra cui scegliere; la mossa giusta gliene lascia solo { $instead }.
            }
       *[other]
            { $instead ->
                [0] Dà al { $opponent } { $moves } mosse tra cui scegliere; la mossa giusta lo costringe a passare.
               *[other] Dà al { $opponent } { $moves } mosse tra cui scegliere; la mossa giusta gliene lascia solo { $instead }.
            }
    }
why-builds-wall =
    { $who ->
        [reader] Crea un muro: una catena di tue pedine accanto a caselle vuote, che aiuta l'avversario a trovare mosse.
       *[other] Crea un muro: una catena di pedine del { $colour } accanto a caselle vuote, che aiuta il { $opponent } a trovare mosse.
    }
why-flips-outer-discs = Gira pedine esterne, che toccano caselle vuote; la mossa giusta è tranquilla e gira solo pedine interne.
why-even-region =
    { $who ->
        [reader] Apre il gioco in una regione pari, di { $squares } caselle vuote: lì l'ultima mossa va all'avversario.
       *[other] Apre il gioco in una regione pari, di { $squares } caselle vuote: lì l'ultima mossa va al { $opponent }.
    }

merit-only-move = È l'unica mossa legale.
merit-takes-corner = Prende l'angolo { $corner }, che non si può mai girare.
merit-forces-pass =
    { $who ->
        [reader] Lascia l'avversario senza mosse, così tocca ancora a te.
       *[other] Lascia il { $opponent } senza mosse, così tocca ancora al { $colour }.
    }
merit-wins-corner-by-force =
    { $who ->
        [reader] Ti permette di conquistare presto l'angolo { $corner }, qualunque cosa giochi l'avversario.
       *[other] Permette al { $colour } di conquistare presto l'angolo { $corner }, qualunque cosa giochi il { $opponent }.
    }
merit-wedges =
    { $who ->
        [reader] Si incunea sul bordo tra due pedine avversarie.
       *[other] Si incunea sul bordo tra due pedine del { $opponent }.
    }
merit-only-safe-move =
    { $who ->
        [reader] È l'unica mossa che non permette all'avversario di prendere subito un angolo.
       *[other] È l'unica mossa che non permette al { $opponent } di prendere subito un angolo.
    }
merit-defends-corner =
    { $who ->
        [reader] Impedisce all'avversario di prendere l'angolo { $corner } alla mossa successiva.
       *[other] Impedisce al { $opponent } di prendere l'angolo { $corner } alla mossa successiva.
    }
merit-makes-stable-discs = Guadagna pedine stabili, che non si possono più girare.
merit-fills-region =
    { $who ->
        [reader] Prende l'ultima casella vuota di una regione prima che possa farlo l'avversario.
       *[other] Prende l'ultima casella vuota di una regione prima che possa farlo il { $opponent }.
    }
merit-odd-region =
    { $who ->
        [reader] Apre il gioco in una regione dispari, di { $squares } caselle vuote: lì l'ultima mossa è tua.
       *[other] Apre il gioco in una regione dispari, di { $squares } caselle vuote: lì l'ultima mossa va al { $colour }.
    }
merit-wins = Vince { $own }–{ $other } se da qui entrambi giocano al meglio.
merit-fewest-replies =
    { $who ->
        [reader]
            { $moves ->
                [one] Lascia all'avversario una sola mossa possibile.
               *[other] Lascia all'avversario il minor numero possibile di mosse: { $moves }.
            }
       *[other]
            { $moves ->
                [one] Lascia al { $opponent } una sola mossa possibile.
               *[other] Lascia al { $opponent } il minor numero possibile di mosse: { $moves }.
            }
    }
merit-quiet = È una mossa tranquilla: gira solo pedine interne, che non toccano caselle vuote.
merit-wins-corner-later =
    { $who ->
        [reader] Ti porta all'angolo { $corner } poco dopo, con le mosse migliori.
       *[other] Porta il { $colour } all'angolo { $corner } poco dopo, con le mosse migliori.
    }
merit-smallest-frontier =
    { $who ->
        [reader] Riduce al minimo le tue pedine esposte, cioè accanto a caselle vuote.
       *[other] Riduce al minimo le pedine esposte del { $colour }, cioè accanto a caselle vuote.
    }
merit-keeps-moves =
    { $who ->
        [reader] Ti tiene aperte più strade: dopo qualsiasi risposta hai almeno { $moves } mosse.
       *[other] Tiene aperte più strade: dopo qualsiasi risposta il { $colour } ha almeno { $moves } mosse.
    }
merit-gives-no-corner =
    { $who ->
        [reader] Per ora tiene l'avversario fuori dagli angoli, e non tutte le mosse lo fanno.
       *[other] Per ora tiene il { $opponent } fuori dagli angoli, e non tutte le mosse lo fanno.
    }
merit-few-replies =
    { $who ->
        [reader] Lascia all'avversario meno scelta rispetto alla maggior parte delle altre mosse.
       *[other] Lascia al { $opponent } meno scelta rispetto alla maggior parte delle altre mosse.
    }
merit-small-frontier =
    { $who ->
        [reader] Ti lascia meno pedine esposte, accanto a caselle vuote, rispetto a gran parte delle mosse.
       *[other] Lascia al { $colour } meno pedine esposte, accanto a caselle vuote, rispetto a gran parte delle mosse.
    }
merit-central = Resta vicino al centro della scacchiera, un buon posto a inizio partita.
merit-clear-of-corners = Evita le caselle rischiose accanto agli angoli vuoti.
merit-best-result =
    { $who ->
        [reader] Con le mosse migliori finisce { $own }–{ $other }, e da qui non puoi fare di meglio.
       *[other] Con le mosse migliori finisce { $own }–{ $other }, e da qui il { $colour } non può fare di meglio.
    }

exception-gives-corner = La mossa vincente offre all'avversario l'angolo { $corner }, e di solito è un errore.
exception-leaves-corner = La mossa vincente rinuncia a prendere l'angolo { $corner }, e di solito è un errore.
exception-beside-corner = La mossa vincente è accanto all'angolo vuoto { $corner }, e di solito è un rischio.
exception-even-region = La mossa vincente è in una regione con un numero pari di caselle vuote, anche se di solito è meglio una dispari.

exception-corner-out-of-reach = Qui, con le mosse migliori, l'avversario non ha mai l'occasione di prendere quell'angolo.
exception-corner-comes-later = Qui, con le mosse migliori, quell'angolo più avanti lo prendi tu.
exception-wedge = Qui, quando l'avversario lo prende, ti incunei in { $square }, tra due sue pedine sul bordo.
exception-other-corner = Qui, con le mosse migliori, perdi quell'angolo ma poi conquisti { $corner }.
exception-pass = Qui, con il seguito migliore, l'avversario resta senza mosse e deve passare.
exception-last-in-region = Qui, con il seguito migliore, l'ultima mossa in quella regione è tua.
exception-stable-discs = Qui ti assicura almeno { $discs } pedine stabili, che non si possono più girare.
exception-last-move = Qui, con il seguito migliore, l'ultima mossa della partita è tua.
exception-final-count = Qui lo si vede solo contando: con le mosse migliori finisce { $own }–{ $other } per te.

mistake-kind-corner = perdere o mancare gli angoli
mistake-kind-beside-corner = giocare accanto a un angolo vuoto
mistake-kind-stability = trascurare le pedine stabili
mistake-kind-mobility = perdere la lotta per la mobilità
mistake-kind-wall = creare muri
mistake-kind-edge = cedere terreno sui bordi
mistake-kind-parity = cedere l'ultima mossa in una regione
