<?php
/** Writes a game in the div form, for the shortcode and the block alike. */

namespace MemoryGames;

defined( 'ABSPATH' ) || exit;

/** Escapes more than esc_html(), as the smiley and typography filters also run after shortcodes. */
function escape( $text ) {
	return preg_replace_callback(
		'/[^a-z0-9 ,\x80-\xff]|(?<=\d)[xO]|(?<=Word)p/i',
		fn( $match ) => '&#' . ord( $match[0] ) . ';',
		$text
	);
}

/** Nothing, where the value is empty. The value is already escaped. */
function attribute( $name, $value ) {
	return '' === $value ? '' : " $name=\"$value\"";
}

/** A face has "text", and may have "picture", "audio" and "soundOnly", all still encoded. */
function face( $face, $style ) {
	$text    = escape( decode( $face['text'] ?? '' ) );
	$picture = address( decode_address( $face['picture'] ?? '' ) );
	$audio   = address( decode_address( $face['audio'] ?? '' ) );
	$sight   = $picture ? "<img src=\"$picture\" alt=\"$text\"" . attribute( 'style', esc_attr( $style ) ) . '>' : $text;
	if ( ! $audio ) {
		return $sight;
	}
	$player = "<audio src=\"$audio\" preload=\"none\" controls";
	return empty( $face['soundOnly'] ) || $picture ? "$sight$player></audio>" : "$player aria-label=\"$text\"></audio>";
}

function cell( $content, $lang = '' ) {
	return '<td' . attribute( 'lang', esc_attr( $lang ) ) . ">$content</td>";
}

/** A pair has two "faces", and may have a "note". */
function table( array $pairs, array $options, $picture_style = '' ) {
	$rows = '';
	foreach ( $pairs as $pair ) {
		$front = face( $pair['faces'][0] ?? null, $picture_style );
		$back  = face( $pair['faces'][1] ?? null, $picture_style );
		$note  = is_on( $options, 'notes' ) ? escape( decode( $pair['note'] ?? '' ) ) : '';
		if ( '' !== $front . $back ) {
			$rows .= '<tr>' . cell( $front, $options['front-lang'] ?? '' ) . cell( $back, $options['back-lang'] ?? '' )
				. ( '' === $note ? '' : cell( $note ) ) . '</tr>';
		}
	}
	return $rows ? "<table>$rows</table>" : '';
}

/** Empty where no pair has a "date". A browser neither shows a template nor fetches its pictures. */
function schedule( array $pairs, array $options ) {
	$days = array();
	foreach ( $pairs as $pair ) {
		$days[ decode( $pair['date'] ?? '' ) ][] = $pair;
	}
	if ( ! array_filter( array_keys( $days ) ) ) {
		return '';
	}
	ksort( $days, SORT_STRING );
	$markup = '';
	foreach ( $days as $date => $day ) {
		$table    = table( $day, $options );
		$headings = array_filter( array_map( fn( $pair ) => decode( $pair['heading'] ?? '' ), $day ), 'strlen' );
		$named    = attribute( 'data-date', esc_attr( $date ) ) . attribute( 'data-heading', escape( (string) reset( $headings ) ) );
		$markup  .= $table ? "<template slot=\"deck\"$named>$table</template>" : '';
	}
	return $markup;
}

/** What stands in the game: its cards, and something for a reader with no script. */
function content( array $pairs, array $options, array $game ) {
	$styles   = config()['styles'];
	$schedule = schedule( $pairs, $options );
	$table    = $schedule ? '' : table( $pairs, $options, $styles['picture'] );
	return $table
		? '<div style="' . esc_attr( $styles['deck'] ) . "\">$table</div>"
		: '<noscript>' . esc_html( $game['name'] . ' needs JavaScript.' ) . "</noscript>$schedule";
}

function tokens( array $options ) {
	// Character references are undone first, since one could spell what ends a url().
	$back   = preg_replace_callback(
		'/[^\w:\/.?=%~+,@#&-]|&(?![\w-]+=)/',
		fn( $match ) => rawurlencode( $match[0] ),
		html_entity_decode( address( $options['card-back'] ?? '' ), ENT_QUOTES )
	);
	$backs  = config()['backs'][ $options['backs'] ?? '' ] ?? '';
	$tokens = array(
		'accent'      => $options['accent'] ?? '',
		'surface'     => $options['surface'] ?? '',
		'radius'      => isset( $options['radius'] ) ? $options['radius'] . 'px' : '',
		'font'        => config()['fonts'][ $options['font'] ?? '' ] ?? '',
		'picture-fit' => $options['picture-fit'] ?? '',
		'card-back'   => $back ? "url($back) center/var(--game-picture-fit,contain) no-repeat var(--game-accent,#3549c2)" : $backs,
	);
	$style  = '';
	foreach ( array_filter( $tokens ) as $name => $value ) {
		$style .= ";--game-$name:$value";
	}
	return $style;
}

function attributes( array $options, array $game ) {
	$attributes = '';
	foreach ( array_intersect_key( $options, array_flip( $game['attributes'] ) ) as $name => $value ) {
		$is_bare     = 'flag' === $game['options'][ $name ]['kind'] && 'on' === $value;
		$attributes .= sprintf( ' %s="%s"', 'lang' === $name ? $name : "data-$name", $is_bare ? '' : escape( $value ) );
	}
	return $attributes;
}

/** On a home page or in an archive, Share gives the address of the post that the game is in. */
function share_address() {
	$is_elsewhere = doing_filter( 'the_content' ) && ! ( is_singular() && get_queried_object_id() === get_the_ID() );
	return $is_elsewhere ? ' data-share-url="' . esc_url( get_permalink() ) . '"' : '';
}

/** A feed cannot play a game, and would show its closing message to all. */
function link_to_game( array $options ) {
	$name = $options['heading'] ?? config()['games'][ $options['game'] ]['name'];
	return '<p><a href="' . esc_url( get_permalink() ) . '">' . escape( $name ) . '</a></p>';
}

/** Takes what allowed_options() gave, and loads the scripts. */
function render( array $options, array $pairs ) {
	if ( is_feed() ) {
		return link_to_game( $options );
	}
	$game   = config()['games'][ $options['game'] ];
	$styles = config()['styles'];
	$mount  = fn( $style ) => sprintf(
		'<div style="%s" data-memory-game="%s"%s>%s%s</div>',
		esc_attr( $style ),
		esc_attr( $options['game'] ),
		attributes( $options, $game ) . share_address(),
		content( $game['takesDeck'] ? $pairs : array(), $options, $game ),
		closing( $options )
	);
	enqueue( array( $options['game'] ), array( $options['lang'] ?? get_locale() ) );

	if ( is_on( $options, 'fit' ) ) {
		return $mount( $styles['filling'] . tokens( $options ) );
	}
	return sprintf(
		'<div style="%s"><div style="%s"></div>%s</div>',
		esc_attr( $styles['wrapper'] . ';width:100%' . tokens( $options ) ),
		esc_attr( isset( $options['reserve'] ) ? str_replace( 'RESERVE', $options['reserve'], $styles['tallSpacer'] ) : $styles['spacer'] ),
		$mount( $styles['content'] )
	);
}
