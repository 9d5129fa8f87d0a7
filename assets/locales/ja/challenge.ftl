challenge-description = メンバーに対局を申し込みます
challenge-opponent = 申し込む相手（省略時：誰でも受けられます）
challenge-other-bot = 他のBotはボタンを押せません。メンバーに申し込むか、`/reversi play` で私と対局しましょう。
challenge-in-dm = このDMは他の人には見えません。`/reversi room` で友達を誘うか、`/reversi play` で私と対局しましょう。
challenge-hidden = ここでは私の返信があなたにしか表示されないため、誰も申し込みを受けられません。`/reversi room` でコードを作り、相手に伝えてください。
