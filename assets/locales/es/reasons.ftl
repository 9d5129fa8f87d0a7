why-gives-corner =
    { $who ->
        [reader] Permite a tu rival tomar la esquina { $corner }.
       *[other] Permite a las { $opponent } tomar la esquina { $corner }.
    }
why-gives-corner-by-force =
    { $who ->
        [reader] Permite a tu rival ganar pronto la esquina { $corner }, juegues lo que juegues después.
       *[other] Permite a las { $opponent } ganar pronto la esquina { $corner }, jueguen lo que jueguen después las { $colour }.
    }
why-loses-corner-later =
    { $who ->
        [reader] Con el mejor juego, permite a tu rival llegar a la esquina { $corner } unas jugadas después.
       *[other] Con el mejor juego, permite a las { $opponent } llegar a la esquina { $corner } unas jugadas después.
    }
why-misses-corner = Deja escapar la ocasión de tomar la esquina { $corner }.
why-misses-corner-by-force =
    { $who ->
        [reader] Deja escapar una forma de ganar la esquina { $corner } que tu rival no podía impedir.
       *[other] Deja escapar una forma de ganar la esquina { $corner } que las { $opponent } no podían impedir.
    }
why-beside-lost-corner =
    { $who ->
        [reader] Pone una ficha junto a la esquina vacía { $corner }, que luego gana tu rival con el mejor juego.
       *[other] Pone una ficha junto a la esquina vacía { $corner }, que luego ganan las { $opponent } con el mejor juego.
    }
why-beside-empty-corner =
    { $who ->
        [reader] Pone una ficha junto a la esquina vacía { $corner }, en diagonal, lo que puede abrir el camino a tu rival.
       *[other] Pone una ficha junto a la esquina vacía { $corner }, en diagonal, lo que puede abrir el camino a las { $opponent }.
    }
why-allows-wedge =
    { $who ->
        [reader] Permite a tu rival meter una cuña en { $square }, entre dos de tus fichas del borde.
       *[other] Permite a las { $opponent } meter una cuña en { $square }, entre dos fichas de las { $colour } en el borde.
    }
why-loses-edge =
    { $who ->
        [reader] Con el mejor juego, cede para siempre a tu rival la mayor parte del borde de { $from } a { $to }.
       *[other] Con el mejor juego, cede para siempre a las { $opponent } la mayor parte del borde de { $from } a { $to }.
    }
why-gives-stable-discs =
    { $who ->
        [reader] Permite a tu rival ganar fichas que ya nunca se podrán voltear.
       *[other] Permite a las { $opponent } ganar fichas que ya nunca se podrán voltear.
    }
why-misses-stable-discs = Deja escapar la ocasión de ganar más fichas que ya nunca se podrán voltear.
why-must-pass =
    { $who ->
        [reader] Te deja sin jugadas: con el mejor juego, pronto tendrás que pasar.
       *[other] Deja sin jugadas a las { $colour }: con el mejor juego, pronto tendrán que pasar.
    }
why-few-moves =
    { $who ->
        [reader]
            { $moves ->
                [one] Tras la mejor respuesta te queda una sola jugada posible; con la jugada buena, { $instead }.
               *[other] Tras la mejor respuesta te quedan { $moves } jugadas para elegir; con la jugada buena, { $instead }.
            }
       *[other]
            { $moves ->
                [one] Tras la mejor respuesta, las { $colour } tienen una sola jugada posible; con la jugada buena, { $instead }.
               *[other] Tras la mejor respuesta, las { $colour } tienen { $moves } jugadas para elegir; con la jugada buena, { $instead }.
            }
    }
why-few-safe-moves =
    { $who ->
        [reader]
            { $moves ->
                [0] Tras la mejor respuesta solo te quedan jugadas junto a una esquina vacía.
                [one] Tras la mejor respuesta te queda una opción que no toca una esquina vacía; con la jugada buena, { $instead }.
               *[other] Tras la mejor respuesta te quedan { $moves } opciones que no tocan una esquina vacía; con la jugada buena, { $instead }.
            }
       *[other]
            { $moves ->
                [0] Tras la mejor respuesta, las { $colour } solo tienen jugadas junto a una esquina vacía.
                [one] Tras la mejor respuesta, las { $colour } tienen una opción que no toca una esquina vacía; con la jugada buena, { $instead }.
               *[other] Tras la mejor respuesta, las { $colour } tienen { $moves } opciones que no tocan una esquina vacía; con la jugada buena, { $instead }.
            }
    }
why-fewer-moves-than-opponent =
    { $who ->
        [reader] Da a tu rival { $theirs } jugadas para elegir, y a ti te deja solo { $moves } tras la mejor respuesta.
       *[other] Da a las { $opponent } { $theirs } jugadas para elegir, y a las { $colour } les deja solo { $moves } tras la mejor respuesta.
    }
why-few-moves-later =
    { $who ->
        [reader]
            { $moves ->
                [one] Te deja con pocas jugadas: con el mejor juego, pronto no podrás elegir.
               *[other] Te deja con pocas jugadas: con el mejor juego, pronto tendrás solo { $moves } para elegir.
            }
       *[other]
            { $moves ->
                [one] Deja a las { $colour } con pocas jugadas: con el mejor juego, pronto no podrán elegir.
               *[other] Deja a las { $colour } con pocas jugadas: con el mejor juego, pronto tendrán solo { $moves } para elegir.
            }
    }
why-many-replies =
    { $who ->
        [reader]
            { $instead ->
                [0] Da a tu rival { $moves } jugadas para elegir; con la jugada buena, tendría que pasar.
               *[other] Da a tu rival { $moves } jugadas para elegir; con la jugada buena, tendría solo { $instead }.
            }
       *[other]
            { $instead ->
                [0] Da a las { $opponent } { $moves } jugadas para elegir; con la jugada buena, tendrían que pasar.
               *[other] Da a las { $opponent } { $moves } jugadas para elegir; con la jugada buena, tendrían solo { $instead }.
            }
    }
why-builds-wall =
    { $who ->
        [reader] Levanta un muro: una cadena de fichas tuyas junto a casillas vacías, que facilita jugadas a tu rival.
       *[other] Levanta un muro: una cadena de fichas de las { $colour } junto a casillas vacías, que facilita jugadas a las { $opponent }.
    }
why-flips-outer-discs = Voltea fichas exteriores, que tocan casillas vacías; la jugada buena es tranquila: solo voltea interiores.
why-even-region =
    { $who ->
        [reader] Entra primero en una región par, de { $squares } casillas vacías, así que tu rival hace ahí la última jugada.
       *[other] Entra primero en una región par, de { $squares } casillas vacías, así que las { $opponent } hacen ahí la última jugada.
    }

merit-only-move = Es la única jugada legal.
merit-takes-corner = Toma la esquina { $corner }, que nunca se podrá voltear.
merit-forces-pass =
    { $who ->
        [reader] Deja sin jugada a tu rival, así que vuelves a jugar.
       *[other] Deja sin jugada a las { $opponent }, así que las { $colour } vuelven a jugar.
    }
merit-wins-corner-by-force =
    { $who ->
        [reader] Te permite ganar pronto la esquina { $corner }, juegue lo que juegue tu rival.
       *[other] Permite a las { $colour } ganar pronto la esquina { $corner }, jueguen lo que jueguen las { $opponent }.
    }
merit-wedges =
    { $who ->
        [reader] Mete una cuña entre dos fichas de tu rival en el borde.
       *[other] Mete una cuña entre dos fichas de las { $opponent } en el borde.
    }
merit-only-safe-move =
    { $who ->
        [reader] Es la única jugada que no permite a tu rival tomar una esquina de inmediato.
       *[other] Es la única jugada que no permite a las { $opponent } tomar una esquina de inmediato.
    }
merit-defends-corner =
    { $who ->
        [reader] Impide que tu rival tome la esquina { $corner } en la siguiente jugada.
       *[other] Impide que las { $opponent } tomen la esquina { $corner } en la siguiente jugada.
    }
merit-makes-stable-discs = Consigue fichas que ya nunca se podrán voltear.
merit-fills-region =
    { $who ->
        [reader] Ocupa la última casilla vacía de una región antes que tu rival.
       *[other] Ocupa la última casilla vacía de una región antes que las { $opponent }.
    }
merit-odd-region =
    { $who ->
        [reader] Entra primero en una región impar, de { $squares } casillas vacías: ahí la última jugada es tuya.
       *[other] Entra primero en una región impar, de { $squares } casillas vacías: ahí la última jugada es de las { $colour }.
    }
merit-wins = Gana { $own }–{ $other } con el mejor juego de ambos bandos desde aquí.
merit-fewest-replies =
    { $who ->
        [reader]
            { $moves ->
                [one] Deja a tu rival una sola jugada posible.
               *[other] Deja a tu rival el menor número posible de jugadas: { $moves }.
            }
       *[other]
            { $moves ->
                [one] Deja a las { $opponent } una sola jugada posible.
               *[other] Deja a las { $opponent } el menor número posible de jugadas: { $moves }.
            }
    }
merit-quiet = Es una jugada tranquila: solo voltea fichas interiores, que no tocan casillas vacías.
merit-wins-corner-later =
    { $who ->
        [reader] Con el mejor juego, te da la esquina { $corner } unas jugadas después.
       *[other] Con el mejor juego, da a las { $colour } la esquina { $corner } unas jugadas después.
    }
merit-smallest-frontier =
    { $who ->
        [reader] Deja el mínimo posible de fichas tuyas expuestas junto a casillas vacías.
       *[other] Deja el mínimo posible de fichas de las { $colour } expuestas junto a casillas vacías.
    }
merit-keeps-moves =
    { $who ->
        [reader] Conserva tus opciones: ante cualquier respuesta, tienes al menos { $moves } jugadas.
       *[other] Conserva opciones: ante cualquier respuesta, las { $colour } tienen al menos { $moves } jugadas.
    }
merit-gives-no-corner =
    { $who ->
        [reader] Por ahora no da ninguna esquina a tu rival, algo que no todas las jugadas logran.
       *[other] Por ahora no da ninguna esquina a las { $opponent }, algo que no todas las jugadas logran.
    }
merit-few-replies =
    { $who ->
        [reader] Deja a tu rival menos opciones que la mayoría de las demás jugadas.
       *[other] Deja a las { $opponent } menos opciones que la mayoría de las demás jugadas.
    }
merit-small-frontier =
    { $who ->
        [reader] Expone menos fichas tuyas junto a casillas vacías que la mayoría de las jugadas.
       *[other] Expone menos fichas de las { $colour } junto a casillas vacías que la mayoría de las jugadas.
    }
merit-central = Se queda cerca del centro del tablero, un buen lugar al principio de la partida.
merit-clear-of-corners = Evita las casillas peligrosas junto a las esquinas vacías.
merit-best-result =
    { $who ->
        [reader] Con el mejor juego, la partida termina { $own }–{ $other }, y desde aquí no puedes lograr más.
       *[other] Con el mejor juego, la partida termina { $own }–{ $other }, y las { $colour } ya no pueden lograr más.
    }

exception-gives-corner = La jugada ganadora ofrece a tu rival la esquina { $corner }, lo que suele ser un error.
exception-leaves-corner = La jugada ganadora deja sin tomar la esquina { $corner }, lo que suele ser un error.
exception-beside-corner = La jugada ganadora está junto a la esquina vacía { $corner }, lo que suele ser arriesgado.
exception-even-region = La jugada ganadora está en una región con un número par de casillas vacías, aunque suele ser mejor una impar.

exception-corner-out-of-reach = Aquí, con el mejor juego, tu rival nunca tiene ocasión de tomar esa esquina.
exception-corner-comes-later = Aquí, con el mejor juego, eres tú quien se lleva esa esquina más adelante.
exception-wedge = Aquí, cuando tu rival la toma, metes una cuña en { $square }, entre dos de sus fichas del borde.
exception-other-corner = Aquí, con el mejor juego, pierdes esa esquina, pero luego ganas { $corner }.
exception-pass = Aquí, con el mejor juego, tu rival se queda sin jugadas y tiene que pasar.
exception-last-in-region = Aquí, con el mejor juego, la última jugada de esa región es tuya.
exception-stable-discs = Aquí te deja con al menos { $discs } fichas que ya nunca se podrán voltear.
exception-last-move = Aquí, con el mejor juego, la última jugada de la partida es tuya.
exception-final-count = Aquí solo se ve contando: con el mejor juego, la partida termina { $own }–{ $other } a tu favor.

mistake-kind-corner = perder esquinas o dejarlas escapar
mistake-kind-beside-corner = jugar junto a una esquina vacía
mistake-kind-stability = descuidar las fichas que ya no se pueden voltear
mistake-kind-mobility = perder la lucha por la movilidad
mistake-kind-wall = levantar muros
mistake-kind-edge = ceder terreno en los bordes
mistake-kind-parity = regalar la última jugada de una región
