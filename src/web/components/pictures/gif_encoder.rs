//! Frames of pixels, as a GIF.
//!
//! All frames share one palette and one fixed pattern of dither, so that a sky neither bands nor
//! flickers. Each frame holds only the pixels that have visibly changed.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

const TRANSPARENT: u8 = 255;
/// The quantizer looks at one pixel in so many. It holds up the page while it does.
const SAMPLING: i32 = 24;
/// A smaller change in a colour waits until it has grown. The edge of the torch's pool would
/// otherwise have half of every frame written again.
const UNSEEN: u8 = 10;
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

pub struct GifEncoder {
    encoder: Encoder<Vec<u8>>,
    size: (u16, u16),
    palette: NeuQuant,
    /// The palette's nearest entry to each colour of 18 bits, once it has been looked for.
    nearest: Vec<Option<u8>>,
    /// Each pixel as it was when it was last written.
    shown: Vec<Option<[u8; 4]>>,
}

impl GifEncoder {
    /// `samples` are pixels in RGBA that have all the colours to come.
    pub fn new(size: (u16, u16), samples: &[u8]) -> Option<Self> {
        let palette = NeuQuant::new(SAMPLING, TRANSPARENT.into(), samples);
        let mut encoder =
            Encoder::new(Vec::new(), size.0, size.1, &palette.color_map_rgb()).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;
        Some(Self {
            encoder,
            size,
            palette,
            nearest: vec![None; 1 << 18],
            shown: Vec::new(),
        })
    }

    pub fn add(&mut self, pixels: &[u8], hundredths: u16) -> Option<()> {
        let width = usize::from(self.size.0);
        let pixels = pixels.as_chunks::<4>().0;
        self.shown.resize(pixels.len(), None);
        let index = |(at, (pixel, shown)): (usize, (&[u8; 4], &mut Option<[u8; 4]>))| {
            let is_near = |old: [u8; 4]| (0..3).all(|it| old[it].abs_diff(pixel[it]) <= UNSEEN);
            if shown.is_some_and(is_near) {
                return TRANSPARENT;
            }
            *shown = Some(*pixel);
            let nudge = BAYER[at / width % 4][at % width % 4];
            let [red, green, blue] =
                [0, 1, 2].map(|it| pixel[it].saturating_add(nudge / 2).saturating_sub(2) & !3);
            let key = usize::from(red) << 10 | usize::from(green) << 4 | usize::from(blue) >> 2;
            *self.nearest[key]
                .get_or_insert_with(|| self.palette.index_of(&[red, green, blue, 255]) as u8)
        };
        let indices: Vec<u8> = pixels
            .iter()
            .zip(&mut self.shown)
            .enumerate()
            .map(index)
            .collect();
        let frame =
            Frame::from_indexed_pixels(self.size.0, self.size.1, indices, Some(TRANSPARENT));
        self.encoder
            .write_frame(&Frame {
                delay: hundredths,
                dispose: DisposalMethod::Keep,
                ..frame
            })
            .ok()
    }

    pub fn finish(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }
}
