web-full = ただいま満員です。空きができしだい接続します。
web-too-many-pages = すでに上限の{ $pages }か所で盤面を開いています。どれかを閉じてください。
web-not-identified = あなたがこのアクティビティに参加していることを、Discordで確認できませんでした。開き直すか、**盤面を開く**のリンクをお使いください。
web-discord-unavailable = ただいまDiscordで本人確認ができません。少し待ってから試すか、**盤面を開く**のリンクをお使いください。
web-round = { $round }回戦（全{ $rounds }回戦）
