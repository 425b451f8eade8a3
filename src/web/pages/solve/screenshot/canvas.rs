//! The pixels of a picture, by way of a canvas.

use std::rc::Rc;

use web_sys::CanvasRenderingContext2d;

use crate::scan::{Frame, Layout, Pixels};
use crate::web::components::{new_canvas, png_of};
use crate::web::pages::solve::picture::open;
use crate::web::state::solve::{DevicePicture, Framed};

/// The pixels on each side of a frame, once it is drawn.
const SIDE: f64 = 720.0;

/// Draws a part of a picture, given in shares of it, on a part of a canvas. What is transparent is white.
fn draw(context: &CanvasRenderingContext2d, picture: &DevicePicture, from: Frame, to: Frame) {
    let [width, height] =
        [picture.image.natural_width(), picture.image.natural_height()].map(f64::from);
    let ([left, top, right, bottom], [x, y, far_x, far_y]) = (from, to);
    context.set_fill_style_str("white");
    context.fill_rect(x, y, far_x - x, far_y - y);
    let (across, down) = ((right - left) * width, (bottom - top) * height);
    context
        .draw_image_with_html_image_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &picture.image,
            left * width,
            top * height,
            across,
            down,
            x,
            y,
            far_x - x,
            far_y - y,
        )
        .ok();
}

/// What a frame holds, with a margin in case it is a little off.
pub(super) fn pixels(Framed { picture, frame: [left, top, right, bottom] }: &Framed) -> Pixels {
    const MARGIN: f64 = 0.1 * SIDE;
    let (side, [across, down]) =
        (SIDE + 2.0 * MARGIN, [right - left, bottom - top].map(|it| it * MARGIN / SIDE));
    let context = new_canvas(side, side).expect("a canvas of this size can be made");
    draw(
        &context,
        picture,
        [left - across, top - down, right + across, bottom + down],
        [0.0, 0.0, side, side],
    );
    let data =
        context.get_image_data(0.0, 0.0, side, side).expect("the picture is from this device");
    Pixels {
        width: side as usize,
        rgba: data.data().0,
        frame: [MARGIN, MARGIN, side - MARGIN, side - MARGIN],
    }
}

/// The picture that a screenshot's pieces make.
pub(super) async fn assembled(shot: &Framed, layout: &Layout) -> Option<Rc<DevicePicture>> {
    let size = layout.size;
    let cell = (SIDE / size.width().max(size.height()) as f64).ceil();
    let whole = [0.0, 0.0, cell * size.width() as f64, cell * size.height() as f64];
    let context = new_canvas(whole[2], whole[3]).ok()?;
    for (home, piece) in layout.pieces.iter().enumerate() {
        draw(
            &context,
            &shot.picture,
            layout.part(shot.frame, piece.cell),
            layout.part(whole, home),
        );
    }
    open(png_of(&context).await.ok()?).await
}
