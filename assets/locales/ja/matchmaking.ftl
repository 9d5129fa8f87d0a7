match-description = サーバーを問わず、待っている人と対局します。相手にあなたの名前が表示されます
button-keep-waiting = 人が来るまで待つ
