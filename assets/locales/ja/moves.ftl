move-description = キーボードで入力して打ちます
move-square = 打つマス（例：f5）
move-not-a-square = マスは `f5` のように、英字と数字で指定してください。
move-refused = { $cause }打てる場所は{ $squares }です。

board-description = 自分の盤面をチャンネルの一番下に呼び戻します
board-channel-closed = このサーバーで対局できるのは{ $channels }です。あなたの盤面はこちら： { $link }
board-stays-shared = 相手も同じ盤面で打っているため、移動できません： { $link }
