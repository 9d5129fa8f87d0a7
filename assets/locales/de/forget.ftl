forget-description = Alles löschen, was der Bot über dich weiß
forget-question =
    Alles löschen, was ich über dich weiß? Damit gibst du deine laufenden Partien auf, und ich lösche Namen, Bilanzen, Wertungen, Einstellungen, Lektionen, Adaptiv-Stärke, Präzision, Rätsel und Partien gegen die KI. Deine Gegner behalten ihre Ergebnisse, dann gegen „Ex-Mitglied“. **Das lässt sich nicht rückgängig machen.**
    Gepostete Nachrichten bleiben in Discord; aus den Brettern und Threads der letzten 24 Stunden entferne ich deinen Namen. Ein Ranglisten-Ausschluss durch Admins gilt weiter, ebenso das heutige Limit für gewertete Partien.
button-forget = Daten löschen
forget-unfinished = Ich konnte deine Daten nicht vollständig löschen. Bitte drücke den Button noch einmal.
forget-done = Erledigt: Deine Partien sind aufgegeben, deine Daten gelöscht.
