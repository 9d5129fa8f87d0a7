forget-description = Effacer tout ce que le bot sait de toi
forget-question =
    Effacer tout ce que je sais de toi ? Tu abandonnes alors tes parties en cours, et je supprime ton nom, tes résultats, tes cotes, tes paramètres, tes leçons, ton palier Adaptatif, ta précision, tes problèmes et tes parties contre l’IA. Tes adversaires gardent leurs résultats, contre « Profil effacé ». **C’est irréversible.**
    Les messages déjà publiés restent sur Discord ; je retire ton nom des othelliers et des fils des dernières 24 heures. Un retrait des classements décidé par un admin reste en vigueur, tout comme la limite du jour sur les parties classées.
button-forget = Effacer mes données
forget-unfinished = Je n’ai pas pu finir d’effacer tes données. Appuie de nouveau sur le bouton.
forget-done = C’est fait : tes parties sont abandonnées et tes données effacées.
