ping-begun = { $member }さん、対局が始まりました。あなたは{ $colour }です： { $link }
ping-begun-your-move = { $member }さん、対局が始まりました。あなたは{ $colour }で、今はあなたの手番です： { $link }
ping-turn = { $member }さん、あなたの手番です。期限は{ $deadline }です： { $link }
ping-low-time = { $member }さん、残り{ $seconds }秒です： { $link }
ping-rematch = { $member }さん、相手から再戦の申し込みです： { $link }
