settings-description = 通知、盤のテーマ、言語、プライバシーを設定します
settings-intro = **あなたの設定**は、選ぶとすぐに保存されます。
    -# 2人で共有する盤面には、黒番の人のテーマが使われます。どちらかがハイコントラストを選んでいれば、それが優先されます。
settings-sample-caption = 盤面の見本
settings-sample-opponent = 相手
menu-setting = 選択…
setting-pings-servers = 通知：オン（BotとのDMの対局を除く）
setting-pings-everywhere = 通知：オン（BotとのDMの対局も含む）
setting-pings-off = 通知：オフ
setting-classic = 盤：クラシック
setting-ocean = 盤：オーシャン
setting-walnut = 盤：ウォールナット
setting-contrast = 盤：ハイコントラスト
setting-listed = 全体ランキング：載せる
setting-unlisted = 全体ランキング：載せない
setting-named = 他のサーバー：名前を表示する
setting-anonymous = 他のサーバー：名前を隠す
button-language = 言語：{ $language }
setting-language-discord = Discordと同じ
settings-language = **あなたの言語**は、あなただけに見える返信と、あなた専用の盤面に使われます。
    -# チャンネルで共有される表示には、サーバーの言語（未設定なら始めた人の言語）が使われます。
button-end-sessions = Web盤面からすべてログアウト
settings-sessions-ended = すべてのWeb盤面からログアウトしました。未使用のリンクも無効になりました。
