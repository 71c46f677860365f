crash-title = Đã xảy ra lỗi
crash-text = Không thể hiển thị màn hình. Tải lại sẽ không ảnh hưởng đến ván chơi.
crash-reload = Tải lại

notice-restored =
    { $part ->
        [settings] Tệp cài đặt
        [records] Tệp thành tích
       *[game] Một ván đã lưu
    } bị hỏng nên bản sao tốt gần nhất đang được dùng.
notice-set-aside =
    { $part ->
        [settings] Tệp cài đặt
        [records] Tệp thành tích
       *[game] Một ván đã lưu
    } không đọc được nên đã được cất riêng và thay bằng bản mới.
notice-newer =
    { $part ->
        [settings] Tệp cài đặt
        [records] Tệp thành tích
       *[game] Một ván đã lưu
    } thuộc phiên bản mới hơn. Tệp được giữ nguyên nên các thay đổi sẽ không được lưu.
notice-cannot-save = Hiện không thể lưu: ổ đĩa có thể đã đầy hoặc chỉ đọc. Cứ chơi tiếp, trò chơi sẽ lưu lại khi có thể.
notice-internal = { error-internal }

error-page = Màn hình này gặp lỗi. Chi tiết có trong tệp nhật ký.
error-internal = Trò chơi gặp lỗi bên trong. Chi tiết có trong tệp nhật ký.
error-bad-call = { error-page }
error-impossible-game = Ván đó trái luật nên không thể mở.
error-not-a-shuffle = { error-impossible-game }
error-illegal-move = Ván đó có một nước đi trái luật.
error-cancelled = Thao tác đã bị hủy.
error-bad-setting = Cài đặt đó nằm ngoài phạm vi cho phép.
error-unknown-name = “{ $name }” không có trong các lựa chọn: { $choices }.
error-no-help-left = Ván này đã hết lượt trợ giúp đó.
error-nothing-to-rewind-to = Không có thế cờ nào trước đó được biết là còn thắng được.
error-nothing-to-undo = Không có nước nào để hoàn tác.
error-nothing-to-redo = Không có nước nào để đi lại.
error-no-such-game = Ván đó không còn nữa.
error-game-unreadable = Tệp của ván đó bị mất, bị hỏng hoặc thuộc phiên bản mới hơn.
error-game-not-over = Hãy chơi xong ván trước đã.
error-no-run = Bàn này không có lượt chơi nào để đua.
error-no-review = Phần xem lại đó đã đóng.
error-level-locked = Hãy thắng màn trước để mở khóa.
error-no-such-level = Phiên bản này không có màn đó.
error-day-not-yet = Chưa đến ngày đó.

error-bad-size = Mỗi cạnh của bàn có từ 1 đến { $max } ô, còn bàn này là { $cols }×{ $rows }.
error-too-large-to-play = Mỗi cạnh tối đa { $limit } ô, còn bàn này là { $cols }×{ $rows }.
error-too-many-kinds = Bàn này có { $kinds } loại quân, trong khi giới hạn là { $max }.
error-too-many-faces = Bàn này có { $kinds } loại quân, trong khi giới hạn là { $limit }.
error-nothing-to-play = Bàn này không có quân nào.
error-odd-cells = Quân đi theo cặp, mà bàn này có số ô lẻ ({ $cells }). Hãy tăng hoặc giảm kích thước hay số đá một đơn vị.
error-no-kinds = Bàn cần ít nhất một loại quân.
error-more-kinds-than-pairs = Quá nhiều loại ({ $kinds }): bàn này chỉ đủ chỗ cho { $pairs }.
error-shape-not-at-rest = Quân dồn theo hướng này sẽ làm vỡ hình bàn.
error-stones-block = Đá chắn hết lối nên không thể dọn các ô này.
error-too-many-stones = Quá nhiều đá nên không tìm được cách dọn các ô này.
error-too-many-stones-asked = Quá nhiều đá: bàn này chỉ đủ chỗ cho { $limit }.
error-bad-time-limit = Giới hạn thời gian phải từ { $least } đến { $most } giây.

error-text-too-long = Văn bản dài quá giới hạn { $maxKib } KiB.
error-no-rows = Bàn đang trống. Hãy viết mỗi hàng trên một dòng.
error-ragged-row = Các hàng dài không bằng nhau: dòng { $line } có { $found } ô, còn dòng { $otherLine } có { $expected } ô.
error-bad-character = Dòng { $line }: “{ $found }” không phải chữ cái, “.” hay “#”. Muốn đặt tên quân theo cách khác, hãy ngăn các ô ở mọi hàng bằng dấu phẩy.
error-bad-field = Dòng { $line }: “{ $found }” không phải từ, số, “.” hay “#”.
error-mixed-separators = Dòng { $line } ngăn cách các ô khác với những hàng còn lại.
error-blank-row = Dòng { $line } để trống nhưng nằm giữa bàn. Hãy xóa nó, hoặc viết các ô trống là “.”.
error-headings = Dòng { $line } có thể là tiêu đề hoặc một hàng quân. Hãy xóa tiêu đề nếu có.
error-odd-kind = Quân được nối theo cặp, mà loại quân ở hàng { $row }, cột { $col } có số lượng lẻ ({ $count }).
