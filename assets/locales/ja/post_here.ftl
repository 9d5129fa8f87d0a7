button-post-here = ここに投稿
post-here-by = 投稿者：{ $member }
post-here-not-allowed = あなたはこのチャンネルでメッセージを送信できないため、代わりに投稿することもできません。別のチャンネルでお試しください。
