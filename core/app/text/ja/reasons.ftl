## Where no reason passed its test. $them is the other side's colour, and $better the better move.

no-reason-reply = { $them }は{ $reply }と応じられます。続きを見てみましょう。
no-reason-better = ここにはもっといい手がありました。
no-reason-good = ここではこれがいい手です。

## For a move

reason-only-move = 打てる場所はここだけです。
reason-wins-by-exact-count = 最後まで数えると、{ $discs }石差で勝ちます。
reason-draws-by-exact-count = 最後まで数えると、引き分けにできます。
reason-takes-corner = 隅を取ります。隅の石はもう返されません。
reason-forces-pass = { $them }は打てる場所がなくなり、パスになります。
reason-wins-corner = { $them }がどう打っても、次に{ $corner }の隅を取れます。
reason-wedges = 辺の{ $them }の石の間に割り込みます。
reason-guards-corner = { $them }に{ $corner }の隅を取らせません。
reason-leaves-no-safe-move = { $them }には、隅が危なくなる手しか残りません。
reason-gains-stable-discs = もう返されない確定石が{ $discs }個増えます。
reason-keeps-parity = 奇数空きに打って、手止まりを取ります。
reason-quiet = 内側の石だけを返す中割りです。
reason-gains-tempo = { $them }に新しい手を与えないので、手得になります。
reason-takes-quiet-square = { $them }が中割りしたかった場所に、先に打ちます。
reason-denies-access = { $them }が{ $square }に中割りできないようにします。
reason-leaves-few-moves =
    { $moves ->
        [1] { $them }の打てる場所を1か所だけにします。
       *[other] { $them }の打てる場所を、できるだけ少なくします。
    }
reason-gains-access = 次に{ $square }に打てるようになります。
reason-smallest-frontier = 外側の石が少なく、{ $them }にはさまれにくい形です。

## Against a move

reason-gives-up-corner = この手は{ $them }に{ $corner }の隅を与えてしまいます。
reason-misses-corner = { $corner }の隅が取れるところでした。
reason-loses-corner = 隅を失います。{ $them }は{ $reply }に打ち、次に{ $corner }を取ります。
reason-beside-empty-corner = 空いている隅{ $corner }のとなりなので、{ $them }に隅を取られやすくなります。
reason-misses-later-corner = 隅を逃しました。{ $better }なら次に{ $corner }を取れます。
reason-allows-wedge = 辺にすき間ができて、{ $them }に{ $square }へ割り込まれます。
reason-gives-stable-discs = { $them }に{ $square }へ打たれ、確定石を{ $discs }個増やされます。
reason-misses-stable-discs = { $better }なら、もう返されない確定石が{ $discs }個できました。
reason-loses-square = { $square }はどちらも打ちたい場所です。{ $them }より先に打ちましょう。
reason-gives-quiet-move = { $them }に、内側の石だけを返す{ $square }の中割りを与えます。
reason-leaves-easy-move = { $them }に{ $square }の好手が残ります。{ $better }なら、その手で返る外側の石が増えます。
reason-opens-square = { $disc }の石のせいで、{ $them }は打てなかった{ $square }に打てるようになります。
reason-leaves-access = { $them }に{ $square }へ打たれます。{ $better }なら、そこには打たせません。
reason-loses-access = { $square }は今のうちに打ちましょう。{ $them }に{ $reply }と応じられると打てなくなります。
reason-misses-access = { $better }なら、次に{ $square }に打てるようになりました。
reason-wrong-order = いい手ですが、順番が違います。まず{ $square }に打ち、この手は後に残しましょう。
reason-wastes-tempo = ここは{ $them }が打てないので、急ぎません。{ $square }に打って、余裕手に残しましょう。
reason-loses-tempo = 手損です。この辺では{ $them }が最後に{ $square }へ打ちます。
reason-loses-parity = 光っている場所の手止まりを、{ $them }に{ $square }で打たれます。
reason-breaks-wall = { $them }の壁を破って、{ $them }に新しい手を与えてしまいます。
reason-builds-wall = 外側に壁を作るので、{ $them }にはさまれやすくなります。
reason-misses-quiet-move = { $them }に狙われる外側の石を返しています。中割りは{ $square }でした。
reason-flips-frontier = { $them }に狙われる外側の石を返しています。
reason-leaves-many-moves = { $them }の打てる場所が{ $moves }か所になります。{ $instead_of }か所にできました。
