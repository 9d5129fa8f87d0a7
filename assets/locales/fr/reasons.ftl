why-gives-corner =
    { $who ->
        [reader] Ce coup permet à ton adversaire de prendre le coin { $corner }.
       *[other] Ce coup permet à { $opponent } de prendre le coin { $corner }.
    }
why-gives-corner-by-force =
    { $who ->
        [reader] Ce coup permet à ton adversaire de gagner bientôt le coin { $corner }, quoi que tu joues ensuite.
       *[other] Ce coup permet à { $opponent } de gagner bientôt le coin { $corner }, quoi que { $colour } joue ensuite.
    }
why-loses-corner-later =
    { $who ->
        [reader] Avec le meilleur jeu, ton adversaire atteint alors le coin { $corner } quelques coups plus tard.
       *[other] Avec le meilleur jeu, { $opponent } atteint alors le coin { $corner } quelques coups plus tard.
    }
why-misses-corner = Ce coup manque l’occasion de prendre le coin { $corner }.
why-misses-corner-by-force =
    { $who ->
        [reader] Ce coup manque un gain du coin { $corner } que ton adversaire n’aurait pas pu empêcher.
       *[other] Ce coup manque un gain du coin { $corner } que { $opponent } n’aurait pas pu empêcher.
    }
why-beside-lost-corner =
    { $who ->
        [reader] Ce coup pose un pion à côté du coin vide { $corner }, que ton adversaire gagne ensuite avec le meilleur jeu.
       *[other] Ce coup pose un pion à côté du coin vide { $corner }, que { $opponent } gagne ensuite avec le meilleur jeu.
    }
why-beside-empty-corner =
    { $who ->
        [reader] Ce coup touche en diagonale le coin vide { $corner }, ce qui peut en ouvrir l’accès à ton adversaire.
       *[other] Ce coup touche en diagonale le coin vide { $corner }, ce qui peut en ouvrir l’accès à { $opponent }.
    }
why-allows-wedge =
    { $who ->
        [reader] Ce coup permet à ton adversaire de s’insérer en { $square }, entre deux de tes pions de bord.
       *[other] Ce coup permet à { $opponent } de s’insérer en { $square }, entre deux pions de { $colour } sur le bord.
    }
why-loses-edge =
    { $who ->
        [reader] Avec le meilleur jeu, l’essentiel du bord { $from }–{ $to } revient alors pour de bon à ton adversaire.
       *[other] Avec le meilleur jeu, l’essentiel du bord { $from }–{ $to } revient alors pour de bon à { $opponent }.
    }
why-gives-stable-discs =
    { $who ->
        [reader] Ce coup permet à ton adversaire de gagner des pions définitifs, impossibles à retourner.
       *[other] Ce coup permet à { $opponent } de gagner des pions définitifs, impossibles à retourner.
    }
why-misses-stable-discs = Ce coup manque l’occasion de gagner plus de pions définitifs, impossibles à retourner.
why-must-pass =
    { $who ->
        [reader] Tu te retrouves à court de coups : avec le meilleur jeu, tu dois bientôt passer.
       *[other] { $colour } se retrouve à court de coups et, avec le meilleur jeu, doit bientôt passer.
    }
why-few-moves =
    { $who ->
        [reader]
            { $moves ->
                [one] Après la meilleure réponse, il ne te reste qu’un coup possible ; le bon coup t’en laisse { $instead }.
               *[other] Après la meilleure réponse, il te reste { $moves } coups possibles ; le bon coup t’en laisse { $instead }.
            }
       *[other]
            { $moves ->
                [one] Après la meilleure réponse, il ne reste à { $colour } qu’un coup possible ; le bon coup lui en laisse { $instead }.
               *[other] Après la meilleure réponse, il reste à { $colour } { $moves } coups possibles ; le bon coup lui en laisse { $instead }.
            }
    }
why-few-safe-moves =
    { $who ->
        [reader]
            { $moves ->
                [0] Après la meilleure réponse, tu ne peux plus jouer qu’à côté d’un coin vide.
                [one] Après la meilleure réponse, tu as un seul coup non voisin d’un coin vide ; le bon coup en laisse { $instead }.
               *[other] Après la meilleure réponse, tu as { $moves } coups non voisins d’un coin vide ; le bon coup en laisse { $instead }.
            }
       *[other]
            { $moves ->
                [0] Après la meilleure réponse, { $colour } ne peut plus jouer qu’à côté d’un coin vide.
                [one] Après la meilleure réponse, { $colour } a un seul coup non voisin d’un coin vide ; le bon coup en laisse { $instead }.
               *[other] Après la meilleure réponse, { $colour } a { $moves } coups non voisins d’un coin vide ; le bon coup en laisse { $instead }.
            }
    }
why-fewer-moves-than-opponent =
    { $who ->
        [reader] Ton adversaire a alors { $theirs } coups possibles, et toi seulement { $moves } après la meilleure réponse.
       *[other] { $opponent } a alors { $theirs } coups possibles, et { $colour } seulement { $moves } après la meilleure réponse.
    }
why-few-moves-later =
    { $who ->
        [reader]
            { $moves ->
                [one] Ce coup réduit ta mobilité : avec le meilleur jeu, tu n’as bientôt plus aucun choix.
               *[other] Ce coup réduit ta mobilité : avec le meilleur jeu, tu n’as bientôt plus que { $moves } coups possibles.
            }
       *[other]
            { $moves ->
                [one] { $colour } perd en mobilité et, avec le meilleur jeu, n’a bientôt plus aucun choix.
               *[other] { $colour } perd en mobilité et, avec le meilleur jeu, n’a bientôt plus que { $moves } coups possibles.
            }
    }
why-many-replies =
    { $who ->
        [reader]
            { $instead ->
                [0] Ton adversaire a alors { $moves } coups possibles ; le bon coup l’oblige à passer.
               *[other] Ton adversaire a alors { $moves } coups possibles ; le bon coup lui en laisse seulement { $instead }.
            }
       *[other]
            { $instead ->
                [0] { $opponent } a alors { $moves } coups possibles ; le bon coup l’oblige à passer.
               *[other] { $opponent } a alors { $moves } coups possibles ; le bon coup lui en laisse seulement { $instead }.
            }
    }
why-builds-wall =
    { $who ->
        [reader] Ce coup bâtit un mur : une chaîne de tes pions le long de cases vides, qui offre des coups à l’adversaire.
       *[other] Ce coup bâtit un mur : une chaîne de pions de { $colour } le long de cases vides, qui offre des coups à { $opponent }.
    }
why-flips-outer-discs = Ce coup retourne des pions extérieurs, voisins de cases vides ; le bon coup, tranquille, ne retourne que des pions intérieurs.
why-even-region =
    { $who ->
        [reader] Ce coup entame un trou pair, de { $squares } cases vides : ton adversaire y joue donc le dernier coup.
       *[other] Ce coup entame un trou pair, de { $squares } cases vides : { $opponent } y joue donc le dernier coup.
    }

merit-only-move = C’est le seul coup légal.
merit-takes-corner = Ce coup prend le coin { $corner }, qui ne pourra jamais être retourné.
merit-forces-pass =
    { $who ->
        [reader] Ton adversaire n’a alors aucun coup, donc tu rejoues.
       *[other] { $opponent } n’a alors aucun coup, donc { $colour } rejoue.
    }
merit-wins-corner-by-force =
    { $who ->
        [reader] Ce coup te permet de gagner bientôt le coin { $corner }, quoi que joue ton adversaire.
       *[other] Ce coup permet à { $colour } de gagner bientôt le coin { $corner }, quoi que joue { $opponent }.
    }
merit-wedges =
    { $who ->
        [reader] C’est une insertion entre deux pions adverses, sur le bord.
       *[other] C’est une insertion entre deux pions de { $opponent }, sur le bord.
    }
merit-only-safe-move =
    { $who ->
        [reader] C’est le seul coup qui ne laisse pas ton adversaire prendre un coin tout de suite.
       *[other] C’est le seul coup qui ne laisse pas { $opponent } prendre un coin tout de suite.
    }
merit-defends-corner =
    { $who ->
        [reader] Cela empêche ton adversaire de prendre le coin { $corner } au coup suivant.
       *[other] Cela empêche { $opponent } de prendre le coin { $corner } au coup suivant.
    }
merit-makes-stable-discs = Ce coup gagne des pions définitifs, impossibles à retourner.
merit-fills-region =
    { $who ->
        [reader] Ce coup prend la dernière case vide d’un trou avant ton adversaire.
       *[other] Ce coup prend la dernière case vide d’un trou avant { $opponent }.
    }
merit-odd-region =
    { $who ->
        [reader] Ce coup entame un trou impair, de { $squares } cases vides : tu y joues donc le dernier coup.
       *[other] Ce coup entame un trou impair, de { $squares } cases vides : { $colour } y joue donc le dernier coup.
    }
merit-wins = Ce coup gagne { $own }–{ $other } si les deux camps jouent ensuite au mieux.
merit-fewest-replies =
    { $who ->
        [reader]
            { $moves ->
                [one] Ton adversaire n’a alors qu’un seul coup possible.
               *[other] Cela laisse à ton adversaire le moins de coups possible : { $moves }.
            }
       *[other]
            { $moves ->
                [one] { $opponent } n’a alors qu’un seul coup possible.
               *[other] Cela laisse à { $opponent } le moins de coups possible : { $moves }.
            }
    }
merit-quiet = Ce coup tranquille ne retourne que des pions intérieurs, qui ne touchent aucune case vide.
merit-wins-corner-later =
    { $who ->
        [reader] Avec le meilleur jeu, tu obtiens alors le coin { $corner } quelques coups plus tard.
       *[other] Avec le meilleur jeu, { $colour } obtient alors le coin { $corner } quelques coups plus tard.
    }
merit-smallest-frontier =
    { $who ->
        [reader] Ce coup te laisse le moins possible de pions exposés, au contact de cases vides.
       *[other] Ce coup laisse à { $colour } le moins possible de pions exposés, au contact de cases vides.
    }
merit-keeps-moves =
    { $who ->
        [reader] Tu gardes le choix : quelle que soit la réponse, tu as au moins { $moves } coups possibles.
       *[other] { $colour } garde le choix : quelle que soit la réponse, il a au moins { $moves } coups possibles.
    }
merit-gives-no-corner =
    { $who ->
        [reader] Ce coup prive pour l’instant ton adversaire des coins, ce que d’autres ne font pas.
       *[other] Ce coup prive pour l’instant { $opponent } des coins, ce que d’autres ne font pas.
    }
merit-few-replies =
    { $who ->
        [reader] Ce coup laisse moins de choix à ton adversaire que la plupart des autres.
       *[other] Ce coup laisse moins de choix à { $opponent } que la plupart des autres.
    }
merit-small-frontier =
    { $who ->
        [reader] Ce coup expose moins de tes pions au contact de cases vides que la plupart des autres.
       *[other] Ce coup expose moins de pions de { $colour } au contact de cases vides que la plupart des autres.
    }
merit-central = Ce coup reste près du centre, où il fait bon être en début de partie.
merit-clear-of-corners = Ce coup évite les cases risquées, à côté des coins vides.
merit-best-result =
    { $who ->
        [reader] Avec le meilleur jeu, la partie finit { $own }–{ $other }, et tu ne peux pas faire mieux ici.
       *[other] Avec le meilleur jeu, la partie finit { $own }–{ $other }, et { $colour } ne peut pas faire mieux ici.
    }

exception-gives-corner = Le coup gagnant offre le coin { $corner } à ton adversaire, ce qui est d’ordinaire une erreur.
exception-leaves-corner = Le coup gagnant ne prend pas le coin { $corner }, ce qui est d’ordinaire une erreur.
exception-beside-corner = Le coup gagnant est à côté du coin vide { $corner }, ce qui est d’ordinaire risqué.
exception-even-region = Le coup gagnant est dans un trou au nombre pair de cases vides, alors qu’un trou impair vaut d’ordinaire mieux.

exception-corner-out-of-reach = Ici, avec le meilleur jeu, ton adversaire n’a jamais l’occasion de prendre ce coin.
exception-corner-comes-later = Ici, avec le meilleur jeu, c’est toi qui obtiens ce coin plus tard.
exception-wedge = Ici, une fois le coin pris, tu t’insères en { $square }, entre deux pions adverses sur le bord.
exception-other-corner = Ici, avec le meilleur jeu, tu perds ce coin, mais tu gagnes ensuite { $corner }.
exception-pass = Ici, avec le meilleur jeu, ton adversaire se retrouve à court de coups et doit passer.
exception-last-in-region = Ici, avec le meilleur jeu, c’est toi qui joues le dernier coup de ce trou.
exception-stable-discs = Ici, il t’assure au moins { $discs } pions définitifs, impossibles à retourner.
exception-last-move = Ici, avec le meilleur jeu, c’est toi qui joues le dernier coup de la partie.
exception-final-count = Ici, seul le calcul le montre : avec le meilleur jeu, la partie finit { $own }–{ $other } pour toi.

mistake-kind-corner = perdre ou manquer des coins
mistake-kind-beside-corner = jouer à côté d’un coin vide
mistake-kind-stability = négliger les pions définitifs
mistake-kind-mobility = perdre la bataille de la mobilité
mistake-kind-wall = bâtir des murs
mistake-kind-edge = céder du terrain sur les bords
mistake-kind-parity = céder le dernier coup d’un trou
