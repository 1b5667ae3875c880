# Messages in Japanese (model-written). Each key is an English message as the source words it.
# {name} is passed on untouched. {NAME} is itself a message or a part of one, and is translated in turn.
# "FILE:LINE: " at the start of a message is left out here. tests/base/test_messages.py keeps this file in step.

# What the operating system and libraries say. These, and those put together from parts, are not in our source.
others:
  "the text has {count} characters, and the limit is {limit}": "文字数が {count} で、上限の {limit} を超えています"
  "the text has {count} characters, and the limit is {limit}; use `tag` for sentences and notes": "文字数が {count} で、病名の上限の {limit} を超えています。文章は `tag` か「文章」で扱ってください"
  No such file or directory: そのファイルやフォルダーはありません
  Permission denied: アクセスが許可されていません（ほかのソフトで開いていれば、閉じてください）
  Access is denied: アクセスが許可されていません（ほかのソフトで開いていれば、閉じてください）
  Is a directory: ファイルではなくフォルダーです
  Not a directory: フォルダーではありません
  No space left on device: ディスクに空きがありません
  Read-only file system: 書き込みのできない場所です
  Too many open files: 開いているファイルが多すぎます
  Bad file descriptor: 閉じられています
  File name too long: ファイル名が長すぎます
  could not find expected ':': コロン（:）がありません
  mapping values are not allowed in this context: コロン（:）の位置が正しくありません
  did not find expected key: 行の形か字下げが正しくありません
  did not find expected node content: あるはずの値がありません
  did not find expected ',' or ']': 括弧 [ ] が閉じていません
  did not find expected ',' or '}': 括弧 { } が閉じていません
  found unexpected end of stream: 引用符が閉じていません
  found character that cannot start any token: ここには使えない文字があります

opening and saving:
  "cannot read {path}: {REASON}": "{path} を読めません: {REASON}"
  "cannot write {PATH}: {REASON}": "{PATH} に書き込めません: {REASON}"
  "cannot create {path}: {REASON}": "{path} を作れません: {REASON}"
  "cannot move {path}: {REASON}": "{path} を移動できません: {REASON}"
  "cannot read the cache in {path}: {REASON}": "{path} のキャッシュを読めません: {REASON}"
  "cannot write the cache (set TERMCODER_CACHE to another folder) in {path}: {REASON}": "{path} にキャッシュを書き込めません（環境変数 TERMCODER_CACHE で別のフォルダーを指定してください）: {REASON}"
  "cannot write {path}: there is no folder {folder}": "{path} に書き込めません: フォルダー {folder} がありません"
  standard output: 標準出力
  "{path} already exists; choose another name": "{path} はすでにあります。別の名前にしてください"
  "another program is still changing {path}; try again": "ほかのプログラムが {path} を変更中です。もう一度試してください"
  "{path} changed while it was being read; try again": "読み込み中に {path} が変更されました。もう一度試してください"
  "{path}: the compressed file is damaged or cut short": "{path}: 圧縮ファイルが壊れているか、途中で切れています"
  "{path}: cannot unpack this zip file: {error}": "{path}: この zip ファイルは展開できません: {error}"
  "{path}: unpacks to more than {size} MB": "{path}: 展開すると {size} MB を超えます"

a dictionary's lines:
  "{path}: a dictionary can be {size} MB at most; split it into several": "{path}: 辞書は {size} MB までです。いくつかに分けてください"
  "{path} is a spreadsheet, not a dictionary; make one from it with `{command}`": "{path} は辞書ではなく表です。`{command}` で辞書にできます"
  "expected lines that read `term: code`": "各行を `用語: コード` の形で書いてください"
  "{PROBLEM}; check the indent, and that the line reads `term: code`, with quotes round a term that has a colon": "{PROBLEM}。字下げと、行が `用語: コード` の形であることを確かめてください。コロンを含む用語は \" で囲みます"
  "{key} is on line {first} and again on line {second}; keep one of them": "{key} が {first} 行目と {second} 行目にあり、内容が違います。どちらか一方にしてください"
  there is an invisible control character; retype the line: 目に見えない制御文字があります。この行を入力し直してください
  a second document starts here; remove the `---` line: ここから 2 つ目の文書が始まっています。`---` の行を消してください
  put quotes round this term: この用語を " で囲んでください
  "*{name} refers to nothing; put quotes round text that starts with *": "*{name} の参照先がありません。* で始まる語は \" で囲んでください"
  "aliases stand for more than {count} values": "エイリアスの表す値が {count} 個を超えています"
  "nested more than {count} levels deep": "入れ子が {count} 段を超えています"
  "format should be {known}, not {given}": "format は {given} ではなく {known} にしてください"
  "this is format {given}, and this termcoder reads format {known}; upgrade termcoder": "この辞書の書式は {given} ですが、この termcoder が読めるのは {known} です。termcoder を更新してください"
  "role should be {master} or {corpus}": "role は {master} か {corpus} にしてください"
  "{key} is not a setting; {ADVICE}": "{key} という設定はありません。{ADVICE}"
  "write `{setting}:`, or indent it under `terms:` if it is a term": "`{setting}:` と書くか、用語であれば `terms:` の下に字下げして書いてください"
  "under `codes:` a line reads `code: [term, term]`; write `term: code` with no indent": "`codes:` の下の行は `コード: [用語, 用語]` の形です。`用語: コード` は字下げせずに書いてください"
  "under `modifiers:` a line reads `word: {code: CODE}`": "`modifiers:` の下の行は `修飾語: {code: コード}` の形です"
  "`{name}:` should be followed by indented lines, each with a colon": "`{name}:` の下には、コロンのある行を字下げして書いてください"
  "{name} does not belong here; expected {names}": "{name} はここには書けません。書けるのは {names} です"
  "{name} should be true or false": "{name} は true か false にしてください"
  "{term} needs either `code` or `codes`": "{term} には `code` か `codes` のどちらか一方が必要です"
  "{term} has no code; give it one, or write `{never}`": "{term} にコードがありません。コードか `{never}` を書いてください"
  "the meanings of {term} need different codes after +; give each meaning a term of its own": "{term} は、意味によって + の後のコードが違います。意味ごとに別の用語にしてください"
  "{WHAT} should be plain text; put quotes round it": "{WHAT} は文字列で書きます。\" で囲んでください"
  "{WHAT} is empty": "{WHAT} が空です"
  a code is empty: コードが空です
  a term: 用語
  a code: コード
  an abbreviation: 略語
  "what {short} stands for": "{short} の元の語"

codes:
  the code is empty: コードが空です
  "{code} is not a code of {system}; nearest: {codes}": "{code} は {system} のコードではありません。近いコード: {codes}"
  "{code} is not a code of {system}: {HINT}": "{code} は {system} のコードではありません。{HINT}"
  "{code} is not a code of {system}: its codes are seven digits or letters, never I or O": "{code} は {system} のコードではありません。コードは I と O を除く英数字 7 文字です"
  its codes look like I10 or J45.9: コードは I10 や J45.9 の形です
  "it looks like ICD-10-CM; try {code}": "米国の ICD-10-CM のようです。{code} ではありませんか"
  "{code} is not billable; by default it gives {default}": "{code} は請求に使えない上位のコードです。通常は {default} になります"
  "{typed} starts with a small L, so it is {read} and not {like}": "{typed} の先頭は小文字の L なので、{like} ではなく {read} になります"
  "no active dictionary has {code} yet, so check it": "{code} は使用中のどの辞書にもありません。間違いがないか確かめてください"
  "no name in the master has the code {code}": "マスターに {code} の傷病名はありません"

checking and editing:
  "{code} is not billable in {release}, so {term} now gives {codes}": "{code} は {release} では請求に使えないため、{term} は {codes} になります"
  "{term} goes to review as {code}: {reason}": "{term}（{code}）は要確認になります: {reason}"
  "{term} repeats {first} on line {line}": "{term} は {line} 行目の {first} と重複しています"
  "{this} conflicts with {other} on line {line}": "{this} は {line} 行目の {other} と食い違っています"
  "{term} overrides {code} from {source}": "{term} は {source} の {code} より優先されます"
  "this line is a comment; if the # is part of the term, put quotes round it": "この行はメモとして読まれます。# が用語の一部なら、用語を \" で囲んでください"
  "no built-in dictionary is in {lang}, so this one is used without them": "言語 {lang} の内蔵辞書はないため、この辞書は内蔵辞書なしで使われます"
  "{path} ({kind}): terms: {terms}, errors: {errors}, notes: {notes}": "{path} ({kind}): 用語 {terms} 件、error {errors} 件、note {notes} 件"
  the term is empty: 用語が空です
  an abbreviation and what it stands for cannot be empty: 略語と元の語は、どちらも空にはできません
  "{path}: this change cannot be made safely here; edit the file by hand": "{path}: この変更は自動では安全に行えません。ファイルを直接編集してください"
  "after the term, give one of: its code or codes, the word never, or --stands-for TEXT": 用語の後に、コード、never、--stands-for 元の語 のどれか 1 つを指定してください
  "{path} has no term {term}; to switch off a built-in term, add it with the code never": "{path} に {term} はありません。内蔵の用語を止めるには、コードを never にして追加してください"
  "Wrote {path} ({lang}, {system}). Open it in a text editor, or use `termcoder dict add`.": "{path} を作りました（{lang}、{system}）。メモ帳などで開くか、`termcoder dict add` で用語を追加してください。"
  "{path}: {term} stands for {meaning}": "{path}: {term} は {meaning} の略語です"
  "(was {previous})": "（変更前: {previous}）"
  "{path}: removed {term}: {codes}": "{path}: {term}: {codes} を削除しました"
  "{path}: removed the abbreviation {term}: {meaning}": "{path}: 略語 {term}: {meaning} を削除しました"

which dictionaries are used:
  "  in force from {start} to {end}": "  有効期間: {start} から {end} まで"
  that release of ICD-10-CM has ended; `termcoder dict get icd10cm` fetches the next: この版の ICD-10-CM は有効期間が終わっています。`termcoder dict get icd10cm` で次の版を取得できます
  "unknown language {lang}; use a code such as en or ja": "{lang} という言語は分かりません。ja や en のように指定してください"
  "no dictionary for the language {lang}: {WHY}; give one with --dict": "言語 {lang} の辞書がありません（{WHY}）。--dict で指定してください"
  built-in ones exist for en and ja only: 内蔵辞書は en と ja だけです
  the built-in ones are switched off: 内蔵辞書は使わない設定です
  "the dictionaries are for {langs}; choose one with --lang": "辞書の言語が複数あります（{langs}）。--lang で選んでください"
  "{path} was not used, as it is for {lang} and the text was read as {read}; --lang {same} uses it": "{path} は {lang} の辞書ですが、入力を {read} として読んだため、使われていません。--lang {same} を付けると使われます"
  "{path} was not used, as a default dictionary's name ends in .yaml; `termcoder dict import` makes one": "{path} は使われていません。既定の辞書は .yaml のファイルです。`termcoder dict import` で作れます"
  "no default dictionary is called {name}; there are: {names}": "{name} という既定の辞書はありません。あるのは {names} です"
  "No longer used. The file is now {path}": "使用をやめました。ファイルは {path} に移しました"
  "  none": "  なし"
  "Defaults, in {folder}": "既定の辞書（{folder}）"

importing:
  give either -o OUT.yaml, or --default to use the result in every run: -o 出力.yaml か、毎回使う場合は --default のどちらかを指定してください
  "`dict import {kind}` takes one file": "`dict import {kind}` に指定できるファイルは 1 つです"
  "{path} is not an import, or has been edited since; choose another name, or add --force to replace it": "{path} は取り込みで作ったファイルではないか、その後に編集されています。別の名前にするか、置き換えてよければ --force を付けてください"
  "{path}: name one of the columns with --{role}-column: {names}": "{path}: --{role}-column で列を指定してください: {names}"
  "took the terms from {terms} and the codes from {codes}": "{terms} の列を用語、{codes} の列をコードとして読みました"
  "{path}: found no term with a code, so nothing was written": "{path}: コードのある用語がないため、何も書き出していません"
  "Skipped {count}, {REASON}: {examples}": "{count} 件を除きました（{REASON}）: {examples}"
  no code: コードがない
  no term: 用語がない
  unclear which codes + joins: + でつなぐコードが不明確
  only the codes after +, on which the term's rows disagree: 行によって違う、+ の後のコードだけ
  "not a code of {system} (--system names another system)": "{system} のコードではない。別の体系は --system で指定"
  "Wrote {count} terms ({lang}, {system}) to {path}": "{count} 語（{lang}、{system}）を {path} に書き出しました"
  "and {count} modifiers": "修飾語は {count} 件です"
  modifier codes need the 修飾語 master (z_*.zip) as a second file: 修飾語コードを使うには、2 つ目のファイルとして修飾語マスター（z_*.zip）を指定してください
  "It is now used in every run. To stop: termcoder dict drop {name}": "これからは毎回使われます。やめるには: termcoder dict drop {name}"
  "cannot get {name}; choose from {names}, or see `termcoder dict import`": "{name} は取得できません。{names} から選ぶか、`termcoder dict import` を使ってください"
  "Terms of use: {terms}": "利用条件: {terms}"
  "Downloading {url}": "{url} をダウンロードしています"
  The SHA-256 matches.: SHA-256 は一致しました。
  No SHA-256 is known for this file.: このファイルの SHA-256 は登録されていません。
  "{url} is not a web address; for a file, use `termcoder dict import`": "{url} は Web のアドレスではありません。ファイルには `termcoder dict import` を使ってください"
  "{url} is larger than {size} MB": "{url} は {size} MB を超えています"
  "{url} is not the expected file (its SHA-256 differs); if it is newer, {ADVICE}": "{url} は想定したファイルではありません（SHA-256 が違います）。新しい版であれば、{ADVICE}"
  "cannot download {url}: {error}; {ADVICE}": "{url} をダウンロードできません: {error}。{ADVICE}"
  "download it in a browser, then run `termcoder dict import {kind} FILE --default`": "ブラウザーで入手して `termcoder dict import {kind} ファイル --default` を実行してください"

the review page:
  this reads like a sentence, which may identify a patient; only a term is saved: 文章のようです。患者を特定できるおそれがあるため、保存できるのは用語だけです
  the entry to restore belongs to another term: 元に戻す内容が、別の用語のものです
  "there is nowhere to save it; add --dict FILE, a new file or one with `lang: {lang}`": "保存先がありません。--dict で、新しいファイルか `lang: {lang}` のファイルを指定してください"
  "{WINNER} overrides {name} for this term": "この用語では、{name} より {WINNER} が優先されます"
  another dictionary: 別の辞書
  "{name} was changed by hand for this term, and that change is kept": "{name} のこの用語の行は手で変更されているため、その変更を残しました"
  "{path} is not one of this server's dictionaries": "{path} は、このサーバーの辞書ではありません"
  "{name}: some rows have the codes that were decided for them on the review page": "{name}: 確認画面で確定した行には、そのコードを付けました"
  the text is not valid Unicode: Unicode として正しくない文字があります
  "this server has no dictionary for {lang}; it has {others}": "このサーバーに {lang} の辞書はありません。あるのは {others} です"
  "no name in the master has the claims code {code}": "傷病名コード {code} はマスターにありません"
  a line can have one <c>term</c>; use `tag`, or an XML file, for more: <c>病名</c> の印は 1 行に 1 つまでです。複数あるときは `tag` か XML ファイルを使ってください
  termcoder failed; the server's window shows where: termcoder の内部でエラーが起きました。場所はサーバーの画面に表示されています
  "{name} has more than {count} rows; split it, or use `termcoder code -i`": "{name} は {count} 行を超えています。分けるか、`termcoder code -i` を使ってください"
  "{name} has only {count} columns": "{name} には {count} 列しかありません"

the Japanese sources:
  "{path}: found no {name} here": "{path}: {name} が見つかりません"
  "{path}: found no z_*.txt here": "{path}: z_*.txt が見つかりません"
  "{path}: found no MANBYO*.csv in it": "{path}: MANBYO*.csv が入っていません"
  "{PROBLEM}; is this {expected}?": "{PROBLEM}。このファイルは {expected} ですか"
  "expected {width} or more columns, not {count}": "{width} 列以上あるはずですが、{count} 列です"
  a modifier that is withdrawn or has no claims code: 廃止されたか、修飾語コードのない修飾語
  an index term for no coded name or modifier: コードのある病名や修飾語に対応しない索引用語
  only a near-synonym, or deprecated: 類義語にすぎないか、使用が勧められていない
  "level {level} (--levels chooses the levels)": "信頼度 {level}。--levels で選べます"
  --levels takes letters from S, A, B, C, D, E and F, such as SAB: --levels には S、A、B、C、D、E、F を SAB のように並べます

encodings:
  "{name}: this is not a text file": "{name}: テキストファイルではありません"
  "this is not {encoding} text; save the file as UTF-8": "{encoding} の文字として読めません。UTF-8 で保存し直してください"
  "this is not {encoding} text; name its --encoding": "{encoding} の文字として読めません。--encoding で文字コードを指定してください"
  "{name}: this is not {encoding} text; name its --encoding": "{name}: {encoding} の文字として読めません。--encoding で文字コードを指定してください"
  "{name}: read as {encoding}; if it is not, name its --encoding": "{name}: 文字コードを {encoding} として読みました。違う場合は --encoding で指定してください"
  "{path} was read as {encoding}, as in {line}; if that is garbled, save the file as UTF-8": "{path} の文字コードを {encoding} として読みました（例: {line}）。文字化けしていれば、UTF-8 で保存し直してください"
  "{name}: {encoding} is not supported; save the file as UTF-8": "{name}: {encoding} には対応していません。UTF-8 で保存し直してください"
  "unknown encoding {encoding}; try utf-8, utf-16, cp932 or cp1252": "{encoding} という文字コードは分かりません。utf-8、utf-16、cp932、cp1252 などを指定してください"
  an argument is not UTF-8; put it in a file, and use -i: 引数が UTF-8 ではありません。ファイルに書いて、-i で指定してください

reading tables:
  "{name}: it was coded before, and the new results replace those columns": "{name}: 以前の結果の列を、新しい結果で置き換えます"
  "{name}: the column {column} is empty in every row": "{name}: 列 {column} はすべての行で空です"
  "{name}: the texts and the labels cannot be the same column": "{name}: 本文とラベルに同じ列は指定できません"
  the text is empty: 入力が空です
  standard input: 標準入力
  "{name} has a header but no rows": "{name} には見出しだけで、データの行がありません"
  "{name} has no text": "{name} には本文がありません"
  "this line is longer than {count} characters": "この行は {count} 文字を超えています"
  "{name}: either row {one} or row {other} may be the header; choose with --header-row": "{name}: 見出しが {one} 行目か {other} 行目か分かりません。--header-row で指定してください"
  "{name}: row {number} is empty, so it cannot be the header; choose with --header-row": "{name}: {number} 行目は空なので、見出しにはできません。--header-row で指定してください"
  "{name}: took row {number} as the header; if it is row {other}, add --header-row {same}": "{name}: {number} 行目を見出しとして読みました。{other} 行目が見出しなら、--header-row {same} を付けてください"
  "{name}: took {names} as the header; if there is none, add --header-row 0": "{name}: {names} を見出しとして読みました。見出しがなければ、--header-row 0 を付けてください"
  "{name}: coded the column {one}, not {other}; --column chooses": "{name}: {other} ではなく {one} の列にコードを付けました。--column で選べます"
  "{name}: name the column to code with --column: {names}": "{name}: コードを付ける列を --column で指定してください: {names}"
  "{name}: no column {column}; the columns are {names}": "{name}: {column} という列はありません。列は {names} です"
  "{name}: {count} columns are called {column}; rename all but one": "{name}: {column} という列が {count} つあります。1 つを残して名前を変えてください"
  "{name}: either {one} or {other} may separate the columns; choose with --delimiter": "{name}: 列の区切りが {one} か {other} か分かりません。--delimiter で指定してください"
  "--delimiter takes one character, such as ';', or the word tab": "--delimiter には ';' のような 1 文字か、tab を指定します"
  read several lines as one quoted cell; if they are rows, add --no-quotes: 複数の行を、引用符で囲まれた 1 つのセルとして読みました。別々の行なら、--no-quotes を付けてください
  "{count} cells under {width} headings; a cell that holds {delimiter} needs quotes": "見出しは {width} 列ですが、セルが {count} 個あります。{delimiter} を含むセルは \" で囲んでください"
  '{name}: this is not JSON Lines, which has one object on each line: {"text": "asthma"}': '{name}: JSON Lines ではありません。1 行に 1 つずつ {"text": "喘息"} のように書きます'
  "{place}: this line is not a JSON object": "{place}: この行は JSON のオブジェクトではありません"
  this record lacks the key to code: この行には、コードを付ける項目がありません
  expected text, not another JSON value: 文字列ではない値です
  "{name}: read the sex 1 as male and 2 as female": "{name}: 性別は 1 を男性、2 を女性として読みました"
  "{name}: sex is given as 0 and 1, and either may be male; write M and F": "{name}: 性別が 0 と 1 で書かれていて、どちらが男性か分かりません。M と F で書いてください"
  "{name}: {count} of the rows were coded without their {what}, which could not be read, such as {example}": "{name}: {count} 行は {what} を読めなかったため、使わずにコードを付けました（例: {example}）"
  "the rows differ in language: coded {counts}; --lang gives them all one": "行によって言語が違います（{counts}）。--lang を付けると 1 つの言語で読みます"
  "{path}: nothing in it is labelled with a code": "{path}: 正解のコードが付いた行がありません"
  "{count} of the rows could not be coded; each has an error in place of its result": "{count} 行にはコードを付けられませんでした。その行には、結果の代わりにエラーを書いてあります"
  a worker process was stopped, perhaps for lack of memory; try fewer --jobs: 処理が途中で止められました。メモリー不足かもしれません。--jobs を減らしてください

reading workbooks:
  "{name} is an old .xls workbook or has a password; save it as plain xlsx or CSV": "{name} は古い形式（.xls）か、パスワード付きです。パスワードなしの xlsx か CSV で保存してください"
  "{name}: this is not an xlsx workbook, or it is damaged": "{name}: xlsx のブックではないか、壊れています"
  "{name} has several sheets; choose one with --sheet: {sheets}": "{name} にはシートが複数あります。--sheet で選んでください: {sheets}"
  "{name}: no sheet {sheet}; the sheets are {sheets}": "{name}: {sheet} というシートはありません。シートは {sheets} です"
  "{name}: a sheet has more than {count} rows": "{name}: シートが {count} 行を超えています"
  "{name}: the cell {cell} lies far to the right of the table; delete it": "{name}: 表から右に離れたセル {cell} があります。削除してください"
  "{name}: unpacks to more than {size} MB; save it as CSV": "{name}: 展開すると {size} MB を超えます。CSV で保存してください"
  a formula has no saved value; open the workbook in Excel and save it: 数式の計算結果が保存されていません。Excel で開いて保存し直してください

reading notes and XML:
  "{path} is a folder; `termcoder tag --whole` reads each file in it as a note": "{path} はフォルダーです。`termcoder tag --whole` なら、中のファイルを 1 つずつ文書として読みます"
  "{path} holds no text files": "{path} にはテキストファイルがありません"
  "{name} is longer than a note may be, which is {count} characters": "{name} は、文書の上限の {count} 文字を超えています"
  "{path}: left out {count} that are not plain text, such as {names}": "{path}: テキストではない {count} 件を除きました（例: {names}）"
  "bad XML: {error}": "XML として読めません: {error}"
  "{name} is larger than {size} MB; split it": "{name} は {size} MB を超えています。分けてください"
  "{place}: entities are not expanded; write the text of {entity} in its place": "{place}: 実体参照は展開しません。{entity} の代わりに、その文字を書いてください"
  "{name} has no <{tag}> marks to code; `termcoder tag` finds and marks terms": "{name} には、コードを付ける <{tag}> タグがありません。`termcoder tag` なら、用語を見つけてタグを付けます"

Anki's notes:
  a quote in this note is never closed: このノートの引用符が閉じていません
  "{name}: a note cannot have more than {count} columns": "{name}: ノートの列は {count} 列までです"
  "{name}: Anki has no separator {value}; use tab, comma, semicolon or pipe": "{name}: 区切り文字 {value} は Anki では使えません。tab、comma、semicolon、pipe のどれかにしてください"
  "{name}: `#{role} column` needs a column number of its own, not {value}": "{name}: `#{role} column` には、{value} ではなく、ほかと重ならない列番号が必要です"
  --rows codes would repeat Anki's notes; leave it out, or use --format csv: --rows codes では Anki のノートが重複します。外すか、--format csv を使ってください
  --format anki needs notes that Anki exported as plain text, given with -i FILE: --format anki には、Anki からテキスト形式で書き出したノートを -i FILE で指定してください
  "{name} lacks its notes' tags or HTML, so Anki will add new notes but leave those that it has; to tag those, export them with tags and HTML included": "{name} にはノートのタグか HTML がないため、Anki は新しいノートだけを追加し、既存のノートは変更しません。既存のノートにタグを付けるには、タグと HTML を含めて書き出してください"

the map:
  "{name} holds no results; write some with `termcoder tag` or `code` and -o FILE.csv": "{name} には結果がありません。`termcoder tag` か `code` に -o FILE.csv を付けて作成してください"
  "{name} has lost the column that was coded": "{name} には、コードを付けた元の列がありません"
  "{name}: the column {column} has more than {count} values to split by": "{name}: 列 {column} は値が {count} 種類を超えるため、内訳に使えません"
  a map can be in en or ja, not {lang}: マップの言語は en か ja です。{lang} は使えません
  these results are too many for a workbook; write the map as .html: 結果が多すぎてブックに収まりません。.html で出力してください
  cannot tell a format from the name {path}; end it in .html or .xlsx: ファイル名 {path} からは形式がわかりません。末尾を .html か .xlsx にしてください
  "{path}: mapped {count} rows as facts; for patients' records, add --kind diagnoses": "{path}: {count} 行を学習項目として集計しました。患者の記録なら --kind diagnoses を付けてください"
  "{path}: mapped {count} rows as diagnoses; for a question bank, add --kind facts": "{path}: {count} 行を病名として集計しました。問題集なら --kind facts を付けてください"

writing results:
  "{path} is an input; choose another name for the output": "{path} は入力のファイルです。出力には別の名前を付けてください"
  "cannot tell a format from the name {path}; add --format, or end it in .csv or .xlsx": "{path} という名前からは形式が分かりません。--format を付けるか、名前を .csv や .xlsx で終えてください"
  a workbook cannot be shown here; add -o FILE.xlsx: ブックは画面に表示できません。-o ファイル.xlsx を付けてください
  "--rows codes needs a table: use --format table, jsonl, csv, tsv or xlsx": --rows codes は表にだけ使えます。--format を table、jsonl、csv、tsv、xlsx のどれかにしてください
  "a sheet holds at most {count} columns; use --format csv": "シートは {count} 列までです。--format csv を使ってください"
  "a sheet holds at most {count} rows; use --format csv": "シートは {count} 行までです。--format csv を使ってください"
  the sheet is larger than 2 GB; use --format csv: シートが 2 GB を超えます。--format csv を使ってください
  "row {number}: Excel holds at most {count} characters in a cell; use --format jsonl": "{number} 行目: Excel のセルは {count} 文字までです。--format jsonl を使ってください"
  "{name}: its macros were left out, as an xlsx file cannot hold them": "{name}: xlsx には保存できないため、マクロを除きました"
  "{name}: columns cannot be added to this sheet; use --format csv": "{name}: このシートには列を追加できません。--format csv を使ってください"
  "{name}: the sheet has no room for our columns; use --format csv": "{name}: シートに列を追加する余地がありません。--format csv を使ってください"
