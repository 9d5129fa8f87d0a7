why-gives-corner =
    { $who ->
        [reader] 相手に{ $corner }の隅を与えてしまいます。
       *[other] { $opponent }に{ $corner }の隅を与えてしまいます。
    }
why-gives-corner-by-force =
    { $who ->
        [reader] 次にどう打っても、まもなく相手に{ $corner }の隅を取られる形になります。
       *[other] { $colour }が次にどう打っても、まもなく{ $opponent }に{ $corner }の隅を取られる形になります。
    }
why-loses-corner-later =
    { $who ->
        [reader] 最善進行では、数手後に{ $corner }の隅を相手に与えてしまいます。
       *[other] 最善進行では、数手後に{ $corner }の隅を{ $opponent }に与えてしまいます。
    }
why-misses-corner = { $corner }の隅を取るチャンスを逃しています。
why-misses-corner-by-force =
    { $who ->
        [reader] 相手がどう受けても{ $corner }の隅を取れる手順を逃しています。
       *[other] { $opponent }がどう受けても{ $corner }の隅を取れる手順を逃しています。
    }
why-beside-lost-corner =
    { $who ->
        [reader] 空いている{ $corner }の隅の隣に石を置くため、最善進行ではその隅を相手に取られます。
       *[other] 空いている{ $corner }の隅の隣に石を置くため、最善進行ではその隅を{ $opponent }に取られます。
    }
why-beside-empty-corner =
    { $who ->
        [reader] 空いている{ $corner }の隅の斜め隣（X）に石を置くため、相手に隅への足がかりを与えかねません。
       *[other] 空いている{ $corner }の隅の斜め隣（X）に石を置くため、{ $opponent }に隅への足がかりを与えかねません。
    }
why-allows-wedge =
    { $who ->
        [reader] 辺にある自分の2石の間の{ $square }に、相手の割り込みを許します。
       *[other] 辺にある{ $colour }の2石の間の{ $square }に、{ $opponent }の割り込みを許します。
    }
why-loses-edge =
    { $who ->
        [reader] 最善進行では、{ $from }から{ $to }の辺の大半が相手の確定石になります。
       *[other] 最善進行では、{ $from }から{ $to }の辺の大半が{ $opponent }の確定石になります。
    }
why-gives-stable-discs =
    { $who ->
        [reader] 相手に確定石（もう返せない石）を与えてしまいます。
       *[other] { $opponent }に確定石（もう返せない石）を与えてしまいます。
    }
why-misses-stable-discs = 確定石（もう返されない石）をもっと増やすチャンスを逃しています。
why-must-pass =
    { $who ->
        [reader] 打てる場所がなくなり、最善進行ではまもなくパスに追い込まれます。
       *[other] { $colour }は打てる場所がなくなり、最善進行ではまもなくパスに追い込まれます。
    }
why-few-moves =
    { $who ->
        [reader] 最善の応手のあと、打てる場所が{ $moves }か所になります。より良い手なら{ $instead }か所残ります。
       *[other] 最善の応手のあと、{ $colour }の打てる場所が{ $moves }か所になります。より良い手なら{ $instead }か所残ります。
    }
why-few-safe-moves =
    { $who ->
        [reader]
            { $moves ->
                [0] 最善の応手のあと、空いている隅の隣にしか打てなくなります。
               *[other] 最善の応手のあと、空いている隅の隣以外に打てる場所が{ $moves }か所になります。より良い手なら{ $instead }か所残ります。
            }
       *[other]
            { $moves ->
                [0] 最善の応手のあと、{ $colour }は空いている隅の隣にしか打てなくなります。
               *[other] 最善の応手のあと、空いている隅の隣以外で{ $colour }の打てる場所が{ $moves }か所になります。より良い手なら{ $instead }か所残ります。
            }
    }
why-fewer-moves-than-opponent =
    { $who ->
        [reader] 相手には打てる場所が{ $theirs }か所あるのに、最善の応手のあと、自分には{ $moves }か所しか残りません。
       *[other] { $opponent }には打てる場所が{ $theirs }か所あるのに、最善の応手のあと、{ $colour }には{ $moves }か所しか残りません。
    }
why-few-moves-later =
    { $who ->
        [reader] 手が詰まってきます。最善進行では、まもなく打てる場所が{ $moves }か所だけになります。
       *[other] { $colour }の手が詰まってきます。最善進行では、まもなく打てる場所が{ $moves }か所だけになります。
    }
why-many-replies =
    { $who ->
        [reader]
            { $instead ->
                [0] 相手の打てる場所が{ $moves }か所になります。より良い手ならパスに追い込めます。
               *[other] 相手の打てる場所が{ $moves }か所になります。より良い手なら{ $instead }か所に抑えられます。
            }
       *[other]
            { $instead ->
                [0] { $opponent }の打てる場所が{ $moves }か所になります。より良い手ならパスに追い込めます。
               *[other] { $opponent }の打てる場所が{ $moves }か所になります。より良い手なら{ $instead }か所に抑えられます。
            }
    }
why-builds-wall =
    { $who ->
        [reader] 空きマスに沿って自分の石が並ぶ「壁」ができ、相手が打ちやすくなります。
       *[other] 空きマスに沿って{ $colour }の石が並ぶ「壁」ができ、{ $opponent }が打ちやすくなります。
    }
why-flips-outer-discs = 空きマスに接した外側の石を返しています。より良い手は、内側の石だけを返す中割りです。
why-even-region =
    { $who ->
        [reader] { $squares }マスの偶数空きに先に打つため、そこの手止まり（最後の1手）を相手に打たれます。
       *[other] { $squares }マスの偶数空きに先に打つため、そこの手止まり（最後の1手）を{ $opponent }に打たれます。
    }

merit-only-move = 打てる場所はここだけです。
merit-takes-corner = 決して返されない{ $corner }の隅を取る手です。
merit-forces-pass =
    { $who ->
        [reader] 相手の打てる場所がなくなり、続けて打てます。
       *[other] { $opponent }の打てる場所がなくなり、{ $colour }が続けて打てます。
    }
merit-wins-corner-by-force =
    { $who ->
        [reader] 相手がどう打っても、まもなく{ $corner }の隅を取れます。
       *[other] { $opponent }がどう打っても、{ $colour }はまもなく{ $corner }の隅を取れます。
    }
merit-wedges =
    { $who ->
        [reader] 辺にある相手の2石の間に割り込む手です。
       *[other] 辺にある{ $opponent }の2石の間に割り込む手です。
    }
merit-only-safe-move =
    { $who ->
        [reader] 相手にすぐ隅を取られずに済む、唯一の手です。
       *[other] { $opponent }にすぐ隅を取られずに済む、唯一の手です。
    }
merit-defends-corner =
    { $who ->
        [reader] 次の手で相手に{ $corner }の隅を取られるのを防ぎます。
       *[other] 次の手で{ $opponent }に{ $corner }の隅を取られるのを防ぎます。
    }
merit-makes-stable-discs = 確定石（もう返されない石）が増えます。
merit-fills-region =
    { $who ->
        [reader] 1マス空きの手止まりを、相手より先に打ちます。
       *[other] 1マス空きの手止まりを、{ $opponent }より先に打ちます。
    }
merit-odd-region =
    { $who ->
        [reader] { $squares }マスの奇数空きに先に打つので、そこの手止まり（最後の1手）を打てます。
       *[other] { $squares }マスの奇数空きに先に打つので、そこの手止まり（最後の1手）を{ $colour }が打てます。
    }
merit-wins = ここから双方が最善を尽くせば、{ $own }–{ $other }で勝ちます。
merit-fewest-replies =
    { $who ->
        [reader]
            { $moves ->
                [1] 相手の打てる場所を1か所だけにします。
               *[other] 相手の打てる場所を、最少の{ $moves }か所に抑えます。
            }
       *[other]
            { $moves ->
                [1] { $opponent }の打てる場所を1か所だけにします。
               *[other] { $opponent }の打てる場所を、最少の{ $moves }か所に抑えます。
            }
    }
merit-quiet = 空きマスに接していない内側の石だけを返す、中割りです。
merit-wins-corner-later =
    { $who ->
        [reader] 最善進行では、数手後に{ $corner }の隅を取れます。
       *[other] 最善進行では、数手後に{ $colour }が{ $corner }の隅を取れます。
    }
merit-smallest-frontier =
    { $who ->
        [reader] 空きマスに接して狙われやすい自分の石が、最も少なくなります。
       *[other] 空きマスに接して狙われやすい{ $colour }の石が、最も少なくなります。
    }
merit-keeps-moves =
    { $who ->
        [reader] 選択肢を保つ手です。どう応じられても、打てる場所が{ $moves }か所以上残ります。
       *[other] 選択肢を保つ手です。どう応じられても、{ $colour }の打てる場所が{ $moves }か所以上残ります。
    }
merit-gives-no-corner =
    { $who ->
        [reader] 隅を与えてしまう手もある局面ですが、この手なら今は相手に隅を取られません。
       *[other] 隅を与えてしまう手もある局面ですが、この手なら今は{ $opponent }に隅を取られません。
    }
merit-few-replies =
    { $who ->
        [reader] 他の大半の手より、相手の選択肢を少なくできます。
       *[other] 他の大半の手より、{ $opponent }の選択肢を少なくできます。
    }
merit-small-frontier =
    { $who ->
        [reader] 空きマスに接して狙われやすい自分の石が、他の大半の手より少なく済みます。
       *[other] 空きマスに接して狙われやすい{ $colour }の石が、他の大半の手より少なく済みます。
    }
merit-central = 盤の中央付近にとどまる手で、序盤では良い位置取りです。
merit-clear-of-corners = 空いている隅の隣の、危険なマスを避けています。
merit-best-result =
    { $who ->
        [reader] 最善進行で{ $own }–{ $other }の終局となり、ここからこれ以上の結果は望めません。
       *[other] 最善進行で{ $own }–{ $other }の終局となり、{ $colour }はここからこれ以上の結果を望めません。
    }

exception-gives-corner = 正解は{ $corner }の隅を相手に与える手で、普通なら悪手です。
exception-leaves-corner = 正解は{ $corner }の隅を取らずにおく手で、普通なら悪手です。
exception-beside-corner = 正解は空いている{ $corner }の隅の隣に打つ手で、普通なら危険です。
exception-even-region = 普通は奇数空きに打つほうが得ですが、正解は偶数空きに打つ手です。

exception-corner-out-of-reach = この局面では、最善進行なら相手にその隅を取る機会は来ません。
exception-corner-comes-later = この局面では、最善進行ならあとでその隅を取るのはあなたです。
exception-wedge = この局面では、相手が隅を取ったあと、辺にある相手の2石の間の{ $square }に割り込めます。
exception-other-corner = この局面では、最善進行ならその隅を失う代わりに、あとで{ $corner }を取れます。
exception-pass = この局面では、最善進行なら相手は打てる場所がなくなり、パスになります。
exception-last-in-region = この局面では、最善進行ならそこの手止まりをあなたが打てます。
exception-stable-discs = この局面では、この手であなたの確定石が{ $discs }石以上になります。
exception-last-move = この局面では、最善進行なら対局の最後の1手をあなたが打てます。
exception-final-count = この局面は、数えて初めて分かります。最善進行なら{ $own }–{ $other }であなたの勝ちです。

mistake-kind-corner = 隅を取られる・取り逃す
mistake-kind-beside-corner = 空いている隅の隣に打つ
mistake-kind-stability = 確定石を見落とす
mistake-kind-mobility = 打てる場所の数で負ける
mistake-kind-wall = 壁を作る
mistake-kind-edge = 辺の攻防で損をする
mistake-kind-parity = 手止まりを相手に渡す
