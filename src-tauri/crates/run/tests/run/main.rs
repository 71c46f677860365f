mod codes;
mod damage;
mod games;
mod reviews;
mod rivals;
mod timelines;
