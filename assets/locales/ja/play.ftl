play-description = AIと対局します
play-level = AIの強さ（省略時：前回のレベル）
play-someone-elses-game = それは他の人の対局です。`/reversi play` で自分の対局を始められます。
