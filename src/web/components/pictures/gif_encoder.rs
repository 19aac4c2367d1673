//! Frames of pixels, as a GIF.
//!
//! All frames share one palette and one fixed pattern of dither, so that a sky neither bands nor
//! flickers. Each frame holds only the pixels that have visibly changed.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// The index of a pixel that stays as it was. The palette's colours have the indices below it.
const TRANSPARENT: u8 = 255;
/// The quantizer looks at one pixel in so many. It holds up the page while it does.
const SAMPLING: i32 = 24;
/// A change of no more than this in each channel waits until it has grown. The edge of the torch's
/// pool would otherwise have half of every frame written again.
const UNSEEN_CHANGE: u8 = 10;
/// The pattern of the dither.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

type Rgba = [u8; 4];

pub struct GifEncoder {
    encoder: Encoder<Vec<u8>>,
    width: u16,
    height: u16,
    palette: Palette,
    /// Each pixel as it was when it was last written.
    shown: Vec<Option<Rgba>>,
}

impl GifEncoder {
    /// `samples` are pixels in RGBA that have all the colours to come.
    pub fn new(width: u16, height: u16, samples: &[u8]) -> Option<Self> {
        let palette = Palette::new(samples);
        let colours = palette.quantizer.color_map_rgb();
        let mut encoder = Encoder::new(Vec::new(), width, height, &colours).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;
        Some(Self {
            encoder,
            width,
            height,
            palette,
            shown: Vec::new(),
        })
    }

    /// Adds a frame in RGBA, which is shown for so many hundredths of a second.
    pub fn add(&mut self, rgba: &[u8], hundredths: u16) -> Option<()> {
        let (pixels, _) = rgba.as_chunks();
        let indices = self.changed_indices(pixels);
        let mut frame =
            Frame::from_indexed_pixels(self.width, self.height, indices, Some(TRANSPARENT));
        frame.delay = hundredths;
        frame.dispose = DisposalMethod::Keep;
        self.encoder.write_frame(&frame).ok()
    }

    /// The palette's index for each pixel that has visibly changed, and [`TRANSPARENT`] for the rest.
    fn changed_indices(&mut self, pixels: &[Rgba]) -> Vec<u8> {
        let width = usize::from(self.width);
        self.shown.resize(pixels.len(), None);
        let mut indices = vec![TRANSPARENT; pixels.len()];
        for (at, (&pixel, shown)) in pixels.iter().zip(&mut self.shown).enumerate() {
            if shown.is_none_or(|old| differs_visibly(old, pixel)) {
                *shown = Some(pixel);
                let dither = BAYER[at / width % 4][at % width % 4];
                indices[at] = self.palette.index_of(pixel, dither);
            }
        }
        indices
    }

    pub fn finish(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }
}

fn differs_visibly(old: Rgba, new: Rgba) -> bool {
    (0..3).any(|channel| old[channel].abs_diff(new[channel]) > UNSEEN_CHANGE)
}

struct Palette {
    quantizer: NeuQuant,
    /// The nearest entry to each colour of 6 bits a channel, once it has been looked for.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    fn new(samples: &[u8]) -> Self {
        Self {
            quantizer: NeuQuant::new(SAMPLING, TRANSPARENT.into(), samples),
            nearest: vec![None; 1 << 18],
        }
    }

    fn index_of(&mut self, [red, green, blue, _]: Rgba, dither: u8) -> u8 {
        let six_bits = |channel: u8| channel.saturating_add(dither / 2).saturating_sub(2) >> 2;
        let [red, green, blue] = [red, green, blue].map(six_bits);
        let key = usize::from(red) << 12 | usize::from(green) << 6 | usize::from(blue);
        *self.nearest[key].get_or_insert_with(|| {
            let colour = [red << 2, green << 2, blue << 2, u8::MAX];
            self.quantizer.index_of(&colour) as u8
        })
    }
}
